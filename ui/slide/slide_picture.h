#pragma once

#include "core/model/pyramid.h"
#include "ui/document/snapshot.h"

#include <QImage>

namespace spotcheck {

enum class SpotMarks { Hidden, Shown };

/// The whole of a scanned slide as an overlay, on any thread. `scale` is the image's pixels to one of `size`.
[[nodiscard]] QImage slidePicture(const SlideResults& results, const std::shared_ptr<const Pyramid>& pyramid,
                                  QSize size, double scale, SpotMarks marks);

} // namespace spotcheck
