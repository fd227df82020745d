#pragma once

#include "ops/stars/Assignment.h"

#include <QWidget>

class QComboBox;

namespace starwright {

class Document;

/// Chooses the field that the brush paints, and its value. It follows the document's fields and factions.
class PaintChooser : public QWidget {
    Q_OBJECT

public:
    explicit PaintChooser(const Document& document, QWidget* parent = nullptr);

    /// Fails if what has been typed is no value of the field. Tags are added to those that a star has.
    Result<Assignment> assignment() const;

private:
    const FieldInfo& field() const;
    void listFields();
    void listValues();

    const Document& m_document;
    QComboBox* m_field;
    QComboBox* m_value;
};

} // namespace starwright
