#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace spotcheck {

class NetworkView;

/// The model that the labels train: its settings, how well it is learning, and its network.
class ModelPanel : public Workspace {
    Q_OBJECT
public:
    explicit ModelPanel(Document& document);

protected:
    void refresh() override;

private:
    void change(const QString& title, const std::function<void(Settings&)>& edit);
    void connectControls();
    void showPolicies();

    Document& m_document;
    QComboBox* m_kind;
    QComboBox* m_prior;
    QComboBox* m_policy;
    QDoubleSpinBox* m_cut;
    QCheckBox* m_pause;
    QLabel* m_summary;
    NetworkView* m_network;
};

} // namespace spotcheck
