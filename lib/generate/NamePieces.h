#pragma once

#include <QString>

#include <vector>

namespace starwright {

/// A part of a name that can be swapped for another of its kind without making the name unpronounceable.
struct NamePiece {
    enum class Kind : std::uint8_t {
        Vowels,     ///< A run of them, in the Latin, Greek or Cyrillic script.
        Consonants, ///< Likewise.
        Sign,       ///< One grapheme of another script, with any that only lengthen or colour it.
        Digit,
        Break, ///< A space or punctuation, which ends a word.
    };

    QString text;
    Kind kind;
    QChar::Script script;
};

/// Cuts a name into words, and each word into pieces, never within a grapheme. A break is a word of its own.
std::vector<std::vector<NamePiece>> cutIntoWords(const QString& name);

} // namespace starwright
