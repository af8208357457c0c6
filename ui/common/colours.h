#pragma once

#include "core/model/gene_table.h"
#include "core/quality/slide_checks.h"

#include <QPalette>

namespace spotcheck::colours {

// On a scan.
inline constexpr QColor faint{110, 150, 210};
inline constexpr QColor selected{0, 220, 255};
inline constexpr QColor doubtful{255, 160, 30};
inline constexpr QColor damaged{255, 110, 235};
inline constexpr QColor excluded{235, 235, 235};

// In plots and tables, on a light ground or a dark one; apart in colour-blind eyes too.
inline constexpr QColor up{225, 90, 10};
inline constexpr QColor down{25, 130, 220};
inline constexpr QColor unchanged{120, 128, 138};
inline constexpr QColor forGood{30, 150, 118};
inline constexpr QColor forBad{205, 70, 175};

inline constexpr QColor badSpot{190, 50, 160, 100};

/// In plots; on a scan, the user chooses.
[[nodiscard]] constexpr QColor of(Channel channel) {
    return std::array{QColor(0, 150, 115), QColor(200, 40, 60), QColor(50, 110, 220),
                      QColor(190, 140, 0)}[indexOf(channel)];
}
[[nodiscard]] constexpr QColor of(Dye dye) {
    return of(channelOf(dye));
}

/// For the lines of a plot; neighbours are far apart in hue.
[[nodiscard]] inline QColor ofSeries(int index) {
    return index == 0 ? QColor(Qt::black)
                      : QColor::fromHsv(index * 137 % 360, 230, index % 2 == 0 ? 170 : 215);
}

/// For the groups of a column. The first seven are Okabe and Ito's, which colour-blind eyes tell apart.
[[nodiscard]] inline QColor ofGroup(int index) {
    constexpr std::array distinct{QColor(0, 114, 178),   QColor(230, 159, 0),  QColor(0, 158, 115),
                                  QColor(204, 121, 167), QColor(86, 180, 233), QColor(213, 94, 0),
                                  QColor(240, 228, 66)};
    return index < std::ssize(distinct) ? distinct[index] : ofSeries(index);
}

[[nodiscard]] constexpr QColor of(SlideGrade grade) {
    return grade == SlideGrade::Good       ? forGood
           : grade == SlideGrade::Doubtful ? doubtful
                                           : QColor(215, 40, 50);
}

[[nodiscard]] constexpr QColor of(Call call) {
    return call == Call::Up ? up : call == Call::Down ? down : unchanged;
}

[[nodiscard]] inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// What a plot is drawn with. By default that is black on white, as for a saved one.
struct Ink {
    QColor ground = Qt::white;
    QColor text = Qt::black;

    [[nodiscard]] static Ink of(const QPalette& palette) {
        return {palette.base().color(), palette.text().color()};
    }
    [[nodiscard]] QColor grid() const { return withAlpha(text, 45); }
};

} // namespace spotcheck::colours
