#include "cli/label_options.h"

#include <algorithm>
#include <optional>

#include "align/join.h"
#include "align/ontolex.h"
#include "align/pair_file.h"
#include "base/error.h"
#include "workspace/link_decisions.h"

namespace wsdg::cli {

std::vector<Option> LabelOptions::after(std::vector<Option> others) {
    others.push_back({"--left", &left_,
                      "With --right: the dictionaries that SKOS links or a workspace's decisions are about"});
    others.push_back({"--right", &right_, "The other dictionary"});
    return others;
}

align::PairList LabelOptions::read(const std::string& path, const Job& job) const {
    const bool isWorkspace = Workspace::isWorkspaceFile(path);
    if (left_.empty() != right_.empty()) throw UsageError("--left and --right go together");
    if (isWorkspace && left_.empty()) throw UsageError("a workspace's decisions need --left and --right");
    if (!isWorkspace && (left_.empty() || !align::isRdf(readText(path, align::fileLimit))))
        return align::readPairs(path, align::LabelUse::Wanted);
    align::PairList pairs = align::openAndJoin(left_, right_, job);
    if (!isWorkspace) {
        align::labelFromSkos(path, pairs);
        return pairs;
    }
    const align::Task task = align::makeTask(pairs, job);
    const auto decided = align::decisionsOn(task, linkDecisions(Workspace(path)));
    for (std::size_t row = 0; row < pairs.rows.size(); ++row)
        pairs.rows[row].label = decided[task.rows[row].pair];
    if (std::ranges::count(decided, std::optional<align::Label>()) == std::ssize(decided))
        throw Error(path, "it has no decision on these dictionaries");
    return pairs;
}

}  // namespace wsdg::cli
