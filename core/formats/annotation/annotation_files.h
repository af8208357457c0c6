#pragma once

#include "core/base/error.h"
#include "core/model/gene_sets.h"

namespace spotcheck {

/// Either a GMT, or an ontology with its annotations.
struct AnnotationFiles {
    Path gmt;
    Path obo;
    Path annotations; // A GAF, or any table with a gene and its terms in each row.
};

[[nodiscard]] Annotation readAnnotation(const AnnotationFiles& files, Notes& notes);

} // namespace spotcheck
