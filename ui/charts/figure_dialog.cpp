#include "ui/charts/figure_dialog.h"

#include "core/formats/text/output_files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

namespace spotcheck {

namespace {

struct FigurePreset {
    const char* title;
    QSizeF sizeMm;
    int dotsPerInch;
    double fontPt;
};

constexpr std::array figurePresets{
    FigurePreset{QT_TRANSLATE_NOOP("spotcheck::FigureDialog", "Journal, one column"), {85, 80}, 600, 7},
    FigurePreset{QT_TRANSLATE_NOOP("spotcheck::FigureDialog", "Journal, two columns"), {170, 120}, 600, 8},
    FigurePreset{QT_TRANSLATE_NOOP("spotcheck::FigureDialog", "Presentation slide"), {254, 143}, 200, 14}};
constexpr int usualPreset = 1;
constexpr auto lastGenesProperty = "genesOfLastFigure";
constexpr QSize previewSize(660, 520);

} // namespace

FigureDialog::FigureDialog(const Document& document, Drawing drawing, QWidget* parent)
    : QDialog(parent), m_document(document), m_drawing(std::move(drawing)),
      m_preset(
          named(new QComboBox, "figurePreset", tr("Sets the size, the resolution and the size of the text"))),
      m_widthMm(named(new QDoubleSpinBox, "figureWidth", tr("Width"))),
      m_heightMm(named(new QDoubleSpinBox, "figureHeight", tr("Height"))),
      m_resolution(named(new QSpinBox, "figureResolution",
                         tr("In PDF and SVG this is only for scans and clouds of dots. Text stays text."))),
      m_font(named(new QFontComboBox, "figureFont", tr("Font"))),
      m_fontPt(named(new QDoubleSpinBox, "figureFontSize", tr("Size of the text"))),
      m_title(named(new QLineEdit(m_drawing.title), "figureTitle", tr("Title"))),
      m_legend(new QCheckBox(tr("Legend"))), m_thresholds(new QCheckBox(tr("Threshold lines"))),
      m_topGenes(
          named(new QSpinBox, "figureTopGenes", tr("How many of the strongest genes on the list are named"))),
      m_namedGenes(named(new QLineEdit, "figureGenes", tr("Names or IDs, with commas between them"))),
      m_unnamed(noticeLabel()), m_preview(named(new QLabel, "figurePreview", tr("Preview"))) {
    setWindowTitle(tr("Save Figure"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAutoFillBackground(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("saveFigure");
    auto* layout = new QGridLayout(this);
    layout->addLayout(buildForm(), 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    m_previewLater.setSingleShot(true);
    connect(&m_previewLater, &QTimer::timeout, this, &FigureDialog::showPreview);
    const auto changed = [this] { m_previewLater.start(0); };
    for (const QDoubleSpinBox* box : {m_widthMm, m_heightMm, m_fontPt})
        connect(box, &QDoubleSpinBox::valueChanged, this, changed);
    for (const QLineEdit* line : {m_title, m_namedGenes})
        connect(line, &QLineEdit::textChanged, this, changed);
    for (const QCheckBox* box : {m_legend, m_thresholds})
        connect(box, &QCheckBox::toggled, this, changed);
    connect(m_topGenes, &QSpinBox::valueChanged, this, changed);
    connect(m_font, &QFontComboBox::currentFontChanged, this, changed);
    connect(m_preset, &QComboBox::activated, this, &FigureDialog::usePreset);
    connect(buttons, &QDialogButtonBox::accepted, this, &FigureDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // The figures of one paper should look alike.
    if (m_drawing.namesGenes)
        m_namedGenes->setText(parent->property(lastGenesProperty).toString());
    const QSettings saved;
    usePreset(
        std::clamp<int>(saved.value("figure/preset", usualPreset).toInt(), 0, figurePresets.size() - 1));
    m_font->setCurrentFont(QFont(saved.value("figure/font", QFontInfo(font()).family()).toString()));
    m_fontPt->setValue(saved.value("figure/fontPt", m_fontPt->value()).toDouble());
}

QLayout* FigureDialog::buildForm() {
    for (const FigurePreset& preset : figurePresets)
        m_preset->addItem(tr(preset.title));
    auto* size = new QHBoxLayout;
    for (QDoubleSpinBox* box : {m_widthMm, m_heightMm}) {
        box->setRange(30, 600);
        box->setDecimals(1);
        box->setSuffix(" mm");
        size->addWidget(box);
    }
    m_resolution->setRange(72, 1200);
    m_resolution->setSingleStep(100);
    m_resolution->setSuffix(" dpi");
    m_fontPt->setRange(4, 40);
    m_fontPt->setDecimals(1);
    m_fontPt->setSuffix(" pt");
    m_title->setClearButtonEnabled(true);
    m_title->setCursorPosition(0);
    m_topGenes->setRange(0, 100);
    m_topGenes->setSpecialValueText(tr("none"));
    m_namedGenes->setPlaceholderText(m_namedGenes->toolTip());
    m_namedGenes->setMinimumWidth(260);
    m_legend->setChecked(true);
    m_thresholds->setChecked(true);
    m_unnamed->setObjectName("unnamedGenes");
    m_unnamed->hide();

    auto* form = new QFormLayout;
    form->addRow(tr("For"), m_preset);
    form->addRow(tr("Width and height"), size);
    form->addRow(tr("Resolution"), m_resolution);
    form->addRow(tr("Font"), m_font);
    form->addRow(tr("Size of the text"), m_fontPt);
    form->addRow(tr("Title"), m_title);
    form->addRow({}, m_legend);
    form->addRow({}, m_thresholds);
    form->addRow(tr("Name the top genes"), m_topGenes);
    form->addRow(tr("Name these genes"), m_namedGenes);
    form->addRow(m_unnamed);
    form->setRowVisible(m_legend, m_drawing.hasLegend);
    form->setRowVisible(m_thresholds, m_drawing.hasThresholds);
    form->setRowVisible(m_topGenes, m_drawing.namesGenes);
    form->setRowVisible(m_namedGenes, m_drawing.namesGenes);
    return form;
}

void FigureDialog::usePreset(int index) {
    const FigurePreset& preset = figurePresets[index];
    m_preset->setCurrentIndex(index);
    m_widthMm->setValue(preset.sizeMm.width());
    m_heightMm->setValue(preset.sizeMm.height());
    m_resolution->setValue(preset.dotsPerInch);
    m_fontPt->setValue(preset.fontPt);
}

FigureStyle FigureDialog::chosenStyle() const {
    return {.sizeMm = {m_widthMm->value(), m_heightMm->value()},
            .dotsPerInch = m_resolution->value(),
            .fontFamily = m_font->currentFont().family(),
            .fontPt = m_fontPt->value(),
            .title = m_title->text(),
            .legend = m_legend->isChecked(),
            .thresholds = m_thresholds->isChecked(),
            .topGenes = m_topGenes->value(),
            .namedGenes = splitAtCommas(m_namedGenes->text())};
}

void FigureDialog::showPreview() {
    FigureStyle style = chosenStyle();
    const QSize room = previewSize.shrunkBy({8, 8, 8, 8});
    const double zoom = 1.0 * style.size().scaled(room, Qt::KeepAspectRatio).width() / style.size().width();
    style.dotsPerInch = FigureStyle::ofPixels({}, zoom * devicePixelRatioF()).dotsPerInch;
    QStringList unnamed;
    QImage image = figureImage(m_drawing, style, &unnamed);
    image.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(image));
    m_unnamed->setText(tr("Not in this plot, or no room to name: %1").arg(shortened(unnamed.join(", "))));
    m_unnamed->setVisible(!unnamed.empty());
}

void FigureDialog::save() try {
    const Path file =
        chooseFileToSave(this, windowTitle(), tr("figure"), {{"PDF", "pdf"}, {"SVG", "svg"}, {"PNG", "png"}});
    if (file.empty())
        return;
    const FigureStyle style = chosenStyle();
    writeFile(file, figureBytes(m_drawing, style, file).toStdString(), m_document.inputs());
    if (m_drawing.namesGenes)
        parent()->setProperty(lastGenesProperty, m_namedGenes->text());
    QSettings saved;
    saved.setValue("figure/preset", m_preset->currentIndex());
    saved.setValue("figure/font", style.fontFamily);
    saved.setValue("figure/fontPt", style.fontPt);
    accept();
} catch (const Error& error) {
    showError(this, inWords(error));
}

QToolButton* saveFigureButton(const Document& document, const std::function<Figure*()>& current) {
    auto* button = named(new QToolButton, "savePlot", FigureDialog::tr("Save this plot as PDF, SVG or PNG"));
    button->setText(FigureDialog::tr("Save…"));
    button->setIcon(iconNamed("image"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, [&document, current, button] {
        FigureDialog(document, current()->drawing(), button->window()).exec();
    });
    return button;
}

} // namespace spotcheck
