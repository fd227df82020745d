#include "formats/table/ResavedText.h"

#include "core/Text.h"
#include "formats/table/FormulaGuard.h"
#include "formats/table/RoundedColumn.h"
#include "formats/table/SheetNumbers.h"

#include <QDate>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// The month that a word in lower case names, from 1; else 0.
int monthOf(const QString& word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{u"mrz"_s, 3}, {u"sept"_s, 9}};
        for (const QLocale::Language language :
             {QLocale::Dutch, QLocale::Portuguese, QLocale::Italian, QLocale::Spanish, QLocale::French, QLocale::German,
              QLocale::English}) {
            for (int month = 1; month <= 12; ++month) {
                for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat})
                    names.insert(QLocale(language).standaloneMonthName(month, length).toLower().remove(u'.'), month);
            }
        }
        return names;
    }();
    return months.value(word);
}

bool isAfternoon(const QString& word)
{
    return word == u"pm" || word == u"nachm";
}

/// The numbers in a text that could be a date or a time, with those of months, and hours from 0 to 23.
struct DateParts {
    QList<int> numbers;
    bool namesMonth = false;
};

DateParts datePartsOf(std::string_view text)
{
    constexpr std::size_t maxLength = 32;
    constexpr qsizetype maxDigits = 4;
    if (text.size() > maxLength)
        return {};
    const QString lower = toQString(text).toLower();
    DateParts parts;
    for (auto start = lower.begin(); start != lower.end();) {
        const bool isNumber = start->isDigit();
        const auto end =
            std::find_if(start, lower.end(), [&](QChar next) { return isNumber ? !next.isDigit() : !next.isLetter(); });
        const QString word(start, end - start);
        if (word.isEmpty()) {
            if (!u"-/.:, '"_s.contains(*start))
                return {};
        } else if (isNumber && word.size() <= maxDigits) {
            parts.numbers.append(word.toInt());
        } else if (const int month = monthOf(word)) {
            parts.numbers.append(month);
            parts.namesMonth = true;
        } else if ((isAfternoon(word) || word == u"am" || word == u"vorm")
                   && text.find(':') != std::string_view::npos) {
            if (!parts.numbers.isEmpty())
                parts.numbers.append(parts.numbers.value(parts.numbers.size() - 3, parts.numbers[0]) % 12
                                     + (isAfternoon(word) ? 12 : 0));
        } else if (word != u"t") {
            return {};
        }
        start = word.isEmpty() ? start + 1 : end;
    }
    return parts;
}

/// The parts of a cell that a spreadsheet wrote as a date, or as the number of its day.
QList<int> shownDateOf(std::string_view cell)
{
    constexpr std::size_t dayNumberDigits = 5;
    if (cell.size() == dayNumberDigits && cell.find_first_not_of("0123456789") == std::string_view::npos) {
        const QDate date = QDate(1899, 12, 30).addDays(toQString(cell).toInt());
        return {date.day(), date.month(), date.year()};
    }
    constexpr std::size_t shortestDate = 6; // 2/3/27
    const DateParts parts = datePartsOf(cell);
    const bool isDate = parts.namesMonth ? cell.find_first_of("-/. ") != std::string_view::npos
                                         : parts.numbers.size() > 2 && cell.size() >= shortestDate;
    return isDate ? parts.numbers : QList<int>();
}

bool isDateOf(std::string_view cell, std::string_view written)
{
    const auto withoutCentury = [](int number) { return number % 100; };
    const QList<int> wanted = datePartsOf(written).numbers;
    if (wanted.size() < 2)
        return false;
    QList<int> shown = shownDateOf(cell);
    return std::ranges::all_of(wanted, [&](int number) {
        const auto found = std::ranges::find(shown, withoutCentury(number), withoutCentury);
        if (found == shown.end())
            return false;
        shown.erase(found);
        return true;
    });
}

/// What a spreadsheet may take a text for, with either decimal mark: also `5%`, `$5`, `(5)`, `5-` and `1 1/2`.
std::vector<double> numbersIn(std::string_view text)
{
    static const QRegularExpression fraction(uR"(^(?:(\d+) )?(\d+)/([1-9]\d*)$)"_s);
    static const QRegularExpression ornaments(uR"([\p{Sc}%()]|-$)"_s);
    QString plain = toQString(text);
    if (const QRegularExpressionMatch match = fraction.match(plain); match.hasMatch())
        return {match.captured(1).toDouble() + match.captured(2).toDouble() / match.captured(3).toDouble()};
    const double sign = plain.startsWith(u'(') || plain.endsWith(u'-') ? -1 : 1;
    const double factor = plain.endsWith(u'%') ? sign / 100 : sign;
    const std::string digits = plain.remove(ornaments).toStdString();
    std::vector<double> numbers;
    for (const DecimalMark mark : {DecimalMark::Point, DecimalMark::Comma}) {
        if (const std::optional<double> number = readSheetNumber(digits, mark))
            numbers.push_back(*number * factor);
    }
    return numbers;
}

bool isNumberOf(std::string_view cell, std::string_view written)
{
    // No spreadsheet writes more digits than it keeps, so such a cell was typed.
    std::string digits(cell.substr(0, cell.find_first_of("eE")));
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    const std::size_t first = digits.find_first_not_of('0');
    if (first != std::string::npos && digits.find_last_not_of('0') - first > std::size_t(spreadsheetDigits))
        return false;

    // A sum of money is shown in the currency of the spreadsheet's language, which may be letters.
    static const QRegularExpression currencySign(uR"(\p{Sc})"_s);
    static const QRegularExpression currencyLetters(uR"(\h\p{L}{1,3}\.?$)"_s);
    const std::vector<double> originals = numbersIn(written);
    if (originals.empty())
        return false;
    const std::string amount = toQString(written).contains(currencySign)
                                   ? toQString(cell).remove(currencyLetters).toStdString()
                                   : std::string(cell);
    return std::ranges::any_of(numbersIn(amount), [&](double shown) {
        return std::ranges::any_of(originals, [&](double original) {
            // Excel cuts the further digits off, where others round.
            constexpr double lastDigit = 1e-14;
            const bool isLong = written.size() > std::size_t(spreadsheetDigits);
            return isKeptAs(shown, original) || isScientificFor(cell, shown, original)
                   || (isLong && std::abs(shown - original) <= lastDigit * std::abs(original));
        });
    });
}

/// Whether the letters beyond ASCII have become question marks, or each of their bytes a letter.
bool isMisencoded(std::string_view cell, std::string_view written)
{
    const QString shown = toQString(cell);
    const auto lostLetter = [](QChar now, QChar before) { return now == before || (now == u'?' && before > u'~'); };
    const auto sameByte = [](QChar now, char byte) {
        return std::uint8_t(byte) < 0x80 ? now == QLatin1Char(byte) : now > u'~';
    };
    return std::ranges::equal(shown, toQString(written), lostLetter) || std::ranges::equal(shown, written, sameByte);
}

bool isFormulaError(std::string_view cell)
{
    return cell.starts_with("Err:") || cell.starts_with("Fehler:")
           || (cell.starts_with('#') && (cell.ends_with('?') || cell.ends_with('!')));
}

/// What is left of text that was run as a formula, once its guard was gone.
bool isResultOf(std::string_view cell, std::string_view written)
{
    return needsFormulaGuard(written) && (isFormulaError(cell) || (written.starts_with('=') && isSheetNumber(cell)));
}

} // namespace

bool isResavedText(std::string_view cell, std::string_view written)
{
    const std::string_view bare = trimmed(written);
    if (cell == bare || (written.starts_with(formulaGuard) && cell == written.substr(1)))
        return true;
    if (cell.empty())
        return false;
    const std::optional<bool> truth = parseSheetTruth(bare);
    return isDateOf(cell, bare) || (truth && truth == parseSheetTruth(cell)) || isResultOf(cell, written)
           || isMisencoded(cell, written) || withAccentsJoined(cell) == written || isNumberOf(cell, bare);
}

bool looksConverted(std::string_view cell)
{
    static const QRegularExpression currencyAfterCents(uR"((?<=[.,]\d\d)\h\p{L}{1,3}\.?$)"_s);
    return !shownDateOf(cell).isEmpty() || parseSheetTruth(cell) || isFormulaError(cell)
           || !numbersIn(toQString(cell).remove(currencyAfterCents).toStdString()).empty();
}

bool looksMisencoded(std::string_view cell)
{
    // A lost letter, or the first byte of a character of UTF-8 as a letter, before a sign that stands for the second.
    static const QRegularExpression garbled(uR"(\?|[\x{c2}-\x{f4}][^\x{00}-\x{7f}\x{c0}-\x{ff}])"_s);
    return toQString(cell).contains(garbled);
}

std::string withAccentsJoined(std::string_view text)
{
    return toQString(text).normalized(QString::NormalizationForm_C).toStdString();
}

std::string withLineFeeds(std::string_view text)
{
    return QByteArrayView(text).toByteArray().replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::optional<bool> parseSheetTruth(std::string_view cell)
{
    constexpr auto words = std::to_array<std::pair<std::string_view, std::string_view>>({{"true", "false"},
                                                                                         {"wahr", "falsch"},
                                                                                         {"vrai", "faux"},
                                                                                         {"verdadero", "falso"},
                                                                                         {"verdadeiro", "falso"},
                                                                                         {"vero", "falso"},
                                                                                         {"waar", "onwaar"},
                                                                                         {"prawda", "fałsz"},
                                                                                         {"истина", "ложь"}});
    const std::string word = foldCase(cell);
    for (const auto& [yes, no] : words) {
        if (word == yes || word == no)
            return word == yes;
    }
    return std::nullopt;
}

} // namespace starwright
