#include "cli/Findings.h"
#include "cli/GalaxyArguments.h"
#include "cli/JsonOutput.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/Draft.h"
#include "ops/ProblemFixes.h"

#include <algorithm>

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

/// In the order in which no fix undoes an earlier one: cutting lanes can make islands, and both can break routes.
constexpr std::array fixableKinds{Problem::Kind::DuplicateNames, Problem::Kind::EmptyNames, Problem::Kind::StackedStars,
                                  Problem::Kind::OverlongLanes,  Problem::Kind::Islands,    Problem::Kind::BrokenRoute};

QString fixableWords()
{
    QStringList words;
    for (const Problem::Kind kind : fixableKinds)
        words.append(toQString(problemKindWord(kind)));
    return words.join(u", ");
}

std::vector<Problem::Kind> kindsToFix(const Arguments& arguments)
{
    const std::vector<std::string>& words = arguments.texts("--fix");
    for (const std::string& word : words) {
        if (word != "all" && std::ranges::count(fixableKinds, word, problemKindWord) == 0)
            throw UsageError{Tr::tr("--fix takes all or one of %1, not \"%2\".").arg(fixableWords(), toQString(word))};
    }
    std::vector<Problem::Kind> kinds;
    std::ranges::copy_if(fixableKinds, std::back_inserter(kinds), [&](Problem::Kind kind) {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return word == "all" || word == problemKindWord(kind); });
    });
    return kinds;
}

/// What a check has found, as it is to be told.
struct CheckResult {
    std::string out;
    QString summary;
    bool passes;
};

CheckResult check(const Galaxy& galaxy, const Arguments& arguments, Progress& progress)
{
    QString text;
    QJsonArray rules;
    int brokenCount = 0;
    for (const DesignRule& rule : galaxy.chart().rules) {
        const RuleVerdict verdict = checkRule(galaxy, rule, progress).value();
        brokenCount += verdict.holds ? 0 : 1;
        text += verdictText(galaxy, rule, verdict);
        rules.append(verdictJson(galaxy, rule, verdict));
    }
    QJsonArray problems;
    for (const std::vector<Problem> found = findProblems(galaxy, progress).value(); const Problem& problem : found) {
        text += problemText(galaxy, problem);
        problems.append(problemJson(galaxy, problem));
    }
    const bool passes = brokenCount == 0 && (problems.isEmpty() || !arguments.has("--strict"));
    const QJsonObject json{
        {u"ok"_s, passes}, {u"broken_rules"_s, brokenCount}, {u"rules"_s, rules}, {u"problems"_s, problems}};
    return {arguments.has("--json") ? jsonLine(json) : text.toStdString(),
            Tr::tr("Broken rules: %1 of %2. Problems: %3.")
                .arg(displayCount(brokenCount), displayCount(rules.size()), displayCount(problems.size())),
            passes};
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::vector<Problem::Kind> kinds = kindsToFix(arguments);
    const LoadedGalaxy loaded = loadFile(arguments, console);
    Draft fixed(loaded.galaxy);
    Outcome fixes = fixProblems(loaded.galaxy, kinds, console.progress()).value();
    fixed.apply(fixes.changes);
    const CheckResult result = check(fixed.galaxy(), arguments, console.progress());
    if (arguments.has("--json"))
        console.print(result.out);
    else
        console.printText(toQString(result.out));
    if (!kinds.empty())
        saveOutcome(loaded, std::move(fixes), arguments, console);
    console.tell(result.summary);
    return result.passes ? ExitCode::Done : ExitCode::No;
}

} // namespace

Command checkCommand()
{
    return {
        "check",
        Tr::tr("Test the design rules, and look for problems."),
        {fileOption(),
         Option::flag("--json", Tr::tr("Print the findings as JSON.")),
         Option::flag("--strict", Tr::tr("Fail on any problem too, and not only on a broken rule.")),
         {"--fix", "KIND", Tr::tr("First fix the problems of a kind, and save: all, or one of %1.").arg(fixableWords()),
          Option::Takes::OneEachTime},
         dryRunOption()},
        run,
        Tr::tr("Its exit code is 3 if a rule is broken. Make rules with the command rule.")};
}

} // namespace starwright::cli
