#pragma once

#include "core/simulate/canvas.h"
#include "core/simulate/slide.h"

namespace spotcheck {

/// Damages spots at random until the style's share is reached, and marks every spot that is hit. Damage
/// is always strong enough to see.
void damageSlide(Canvas& canvas, std::vector<PlantedSpot>& spots, Shape block, const SlideStyle& style,
                 Random& random);

/// Adds the style's long scratches and bright edges.
void soilSlide(Canvas& canvas, const SlideStyle& style, Random& random);

} // namespace spotcheck
