#pragma once

#include "editor/fields/TypedEditor.h"

namespace starwright {

/// The editor of tags. Where the stars differ, it holds the tags that they all have, and adding or deleting one leaves
/// each star its others. A menu then has the tags that only some have.
class TagsEditor : public LineEditor {
public:
    TagsEditor(const FieldInfo& info, Workspace& workspace);

    void showValue(const SharedValue& shared) override;
    void setReadOnly(bool isReadOnly) override;

protected:
    void enterTyped(const Value& value, const QString& oldText) override;

private:
    void fillMenu();

    QToolButton* m_others;
};

} // namespace starwright
