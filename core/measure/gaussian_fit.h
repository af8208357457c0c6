#pragma once

#include "core/base/geometry.h"

#include <span>
#include <vector>

namespace spotcheck {

/// f(p) = A exp(-(p - m)' S (p - m)) + B, with S = L L' and L lower triangular. Fitting L keeps S positive
/// without constraints, and needs no angle.
struct Gaussian {
    float amplitude = 0;  // A, in counts; not negative.
    float background = 0; // B.
    float xPx = 0;        // m, from the cell's middle pixel.
    float yPx = 0;
    float l11 = 1;
    float l21 = 0;
    float l22 = 1;

    [[nodiscard]] double at(Point fromMiddle) const;

    /// The ellipse on which the spot has fallen to A/e.
    struct Axes {
        double minorPx;       // s1
        double majorPx;       // s2
        double majorAngleRad; // From the x axis towards y.
    };
    [[nodiscard]] Axes axes() const;
};

struct GaussianFit {
    Gaussian gaussian;
    float rmsResidual = 0; // Counts.
};

struct FitOptions {
    float tolerance = 1e-4F; // Stops when a step lowers the sum of squares by less than this share.
    int maxIterations = 40;
};

/// Square cells of one odd size, one after another and each row by row.
struct Cells {
    int size = 0;
    std::vector<float> pixels;

    [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(size) * size; }
    [[nodiscard]] std::size_t count() const { return pixels.size() / area(); }
    [[nodiscard]] std::span<const float> operator[](std::size_t index) const {
        return std::span(pixels).subspan(index * area(), area());
    }
};

/// Where a fit starts: a round spot with the moments of the cell's bright pixels.
[[nodiscard]] Gaussian startingGuess(std::span<const float> cell, int size);

/// Least squares by Levenberg-Marquardt, on one core with a cell in each vector lane. A cell's result
/// does not depend on the others.
[[nodiscard]] std::vector<GaussianFit> fitGaussians(const Cells& cells, const FitOptions& options = {});

} // namespace spotcheck
