#include "ui/common/preferences.h"

#include "ui/common/wording.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStyle>
#include <QToolTip>
#include <QWidget>

#include <mutex>

namespace spotcheck {
namespace {

QPalette paletteFor(Theme theme) {
    const bool dark = theme == Theme::Dark;
    const QColor ground = dark ? QColor(58, 61, 67) : QColor(239, 239, 239);
    const QColor button = dark ? ground.lighter(125) : ground;
    const QColor base = dark ? QColor(30, 32, 36) : QColor(Qt::white);
    const QColor text = dark ? QColor(228, 230, 234) : QColor(Qt::black);
    const QColor dim(135, 138, 144);
    QPalette palette(button, ground);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dim);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, dark ? base.lighter(130) : base.darker(103));
    palette.setColor(QPalette::PlaceholderText, dim);
    palette.setColor(QPalette::Highlight, QColor(42, 115, 185));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// The settings are read once, since every thumbnail needs them.
struct OverlayColours {
    std::mutex mutex;
    DyeColours dyes = QSettings().value("magenta").toBool() ? DyeColours::MagentaGreen : DyeColours::RedGreen;
    QVariantMap tints = QSettings().value("tints").toMap(); // By channel.
};

OverlayColours& overlayColours() {
    static OverlayColours colours;
    return colours;
}

void changeOverlayColours(const std::function<void(OverlayColours&)>& change) {
    OverlayColours& colours = overlayColours();
    const std::scoped_lock lock(colours.mutex);
    change(colours);
    QSettings().setValue("magenta", colours.dyes == DyeColours::MagentaGreen);
    QSettings().setValue("tints", colours.tints);
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

QRgb usualTint(const Channels& channels, Channel channel, DyeColours dyeColours) {
    constexpr QRgb lightest = 0xFFFFFF, green = 0x00FF00, red = 0xFF0000, magenta = 0xFF00FF, blue = 0x2060FF,
                   amber = 0xFFB000;
    constexpr int longestBlueNm = 520;
    if (channels.has(Dye::Cy3) && channel == channelOf(Dye::Cy3))
        return green;
    if (channel == channelOf(Dye::Cy5))
        return dyeColours == DyeColours::MagentaGreen ? magenta : red;
    if (channels.size() == 1)
        return lightest;
    if (const auto wavelengthNm = wavelengthNmOf(channels.name(channel));
        wavelengthNm <= longestBlueNm && wavelengthNm)
        return blue;
    if (channel == Channel::First)
        return green;
    return channel == Channel::Third && isUnnamedChannel(channels.name(channel)) ? blue : amber;
}

} // namespace

Theme theme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void setTheme(Theme theme) {
    static const QString systemStyle = QApplication::style()->name();
    static const QPalette systemPalette = QApplication::palette();
    QSettings().setValue("theme", static_cast<int>(theme));
    // Native styles ignore a palette.
    if (const QString style = theme == Theme::System ? systemStyle : "fusion";
        style != QApplication::style()->name())
        QApplication::setStyle(style);
    QApplication::setPalette(theme == Theme::System ? systemPalette : paletteFor(theme));
}

DyeColours dyeColours() {
    const std::scoped_lock lock(overlayColours().mutex);
    return overlayColours().dyes;
}

void setDyeColours(DyeColours colours) {
    changeOverlayColours([&](OverlayColours& chosen) {
        chosen.dyes = colours;
        for (const char* dye : namesOf(Dye{}))
            chosen.tints.remove(dye);
    });
}

PerChannel<QRgb> tintsOf(const Channels& channels) {
    OverlayColours& chosen = overlayColours();
    const std::scoped_lock lock(chosen.mutex);
    PerChannel<QRgb> tints;
    for (const Channel channel : channels)
        tints[channel] =
            chosen.tints.value(qt(channels.name(channel)), usualTint(channels, channel, chosen.dyes))
                .toUInt();
    return tints;
}

void setTint(const std::string& channel, const QColor& colour) {
    changeOverlayColours(
        [&](OverlayColours& chosen) { chosen.tints[qt(channel)] = colour.rgb() & RGB_MASK; });
}

std::vector<Path> recentProjects() {
    std::vector<Path> files;
    for (const QString& file : QSettings().value("recent").toStringList())
        if (QFile::exists(file))
            files.push_back(toPath(file));
    return files;
}

void rememberProject(const Path& file) {
    constexpr int mostRemembered = 10;
    QStringList files = QSettings().value("recent").toStringList();
    files.prepend(QFileInfo(qtPath(file)).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recent", files.mid(0, mostRemembered));
}

QString expertName() {
    return QSettings().value("expert", QDir::home().dirName()).toString();
}

void setExpertName(const QString& name) {
    QSettings().setValue("expert", name);
}

} // namespace spotcheck
