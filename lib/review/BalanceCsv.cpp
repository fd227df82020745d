#include "review/BalanceCsv.h"

#include "core/Text.h"
#include "formats/table/CsvWriter.h"

namespace starwright {
namespace {

void appendStar(std::string& csv, const Galaxy& galaxy, Row star)
{
    csv += std::to_string(int(galaxy.id(star))) + ',';
    appendTextCell(csv, galaxy.name(star));
}

} // namespace

std::string balanceCsv(const Galaxy& galaxy, const BalanceTable& table)
{
    std::string csv = "id,name";
    for (const std::string& query : table.queries) {
        for (const int jumps : table.jumps)
            appendTextCell(csv += ',', query + " within " + std::to_string(jumps));
    }
    for (const BalanceTable::Start& start : table.starts) {
        appendStar(csv += '\n', galaxy, start.star);
        for (const std::vector<std::int64_t>& counts : start.counts) {
            for (const std::int64_t count : counts)
                csv += ',' + std::to_string(count);
        }
    }
    return csv + '\n';
}

std::string chokepointsCsv(const Galaxy& galaxy, const Chokepoints& chokepoints)
{
    std::string csv = "kind,id,name,stars_cut_off,share_of_trips\n";
    for (const CutStar& cut : chokepoints.cutStars) {
        appendStar(csv += "split,", galaxy, cut.star);
        csv += ',' + std::to_string(cut.cutOffCount) + ",\n";
    }
    for (const BusyStar& busy : chokepoints.busyStars) {
        appendStar(csv += chokepoints.sampledDestinations == 0 ? "traffic," : "traffic_estimate,", galaxy, busy.star);
        appendNumber(csv += ",,", busy.share);
        csv += '\n';
    }
    return csv;
}

std::string barsCsv(std::span<const FieldBar> bars)
{
    std::string csv = "stars,query\n";
    for (const FieldBar& bar : bars) {
        appendTextCell(csv += std::to_string(bar.count) + ',', bar.query);
        csv += '\n';
    }
    return csv;
}

} // namespace starwright
