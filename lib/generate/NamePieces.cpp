#include "generate/NamePieces.h"

#include <QList>
#include <QTextBoundaryFinder>

namespace starwright {
namespace {

using Kind = NamePiece::Kind;

NamePiece pieceOf(const QString& grapheme)
{
    const char32_t first = grapheme.toUcs4().constFirst();
    const QChar::Script script = QChar::script(first);
    if (QChar::isDigit(first))
        return {grapheme, Kind::Digit, script};
    if (!QChar::isLetter(first))
        return {grapheme, Kind::Break, QChar::Script_Common};
    if (script != QChar::Script_Latin && script != QChar::Script_Greek && script != QChar::Script_Cyrillic)
        return {grapheme, Kind::Sign, script};
    const QChar bare = grapheme.normalized(QString::NormalizationForm_D).front().toLower();
    return {grapheme, QStringView(u"aeiouyæøœıəαεηιουωаеиоуыэюяіє").contains(bare) ? Kind::Vowels : Kind::Consonants,
            script};
}

/// Whether `next` belongs to the last piece of `word`.
bool continues(const std::vector<NamePiece>& word, const NamePiece& next)
{
    const NamePiece& last = word.back();
    if (next.kind != Kind::Sign)
        return next.kind == last.kind && next.script == last.script && next.kind != Kind::Digit;
    // Small kana and marks of length cannot stand alone, and the Arabic article is one piece.
    return QStringView(u"ぁぃぅぇぉゃゅょっんァィゥェォャュョッンー々").contains(next.text)
           || (word.size() == 1 && last.text == u"ا" && next.text == u"ل");
}

} // namespace

std::vector<std::vector<NamePiece>> cutIntoWords(const QString& name)
{
    std::vector<std::vector<NamePiece>> words;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, name);
    for (qsizetype start = 0; graphemes.toNextBoundary() > 0; start = graphemes.position()) {
        NamePiece piece = pieceOf(name.sliced(start, graphemes.position() - start));
        if (words.empty() || (piece.kind == Kind::Break) != (words.back().back().kind == Kind::Break))
            words.push_back({std::move(piece)});
        else if (continues(words.back(), piece))
            words.back().back().text += piece.text;
        else
            words.back().push_back(std::move(piece));
    }
    return words;
}

} // namespace starwright
