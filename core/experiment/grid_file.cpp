#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/error.h"
#include "experiment/grid.h"
#include "experiment/setting_table.h"
#include "experiment/toml_settings.h"
#include "io/locations.h"
#include "io/read_file.h"
#include "vectors/user_tables.h"
#include "vectors/vector_file.h"

namespace wsdg {
namespace {

using TomlEntry = std::pair<std::string, const toml::node*>;

std::vector<TomlEntry> inFileOrder(const toml::table& table) {
    std::vector<TomlEntry> entries;
    for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
    std::ranges::sort(entries, [](const TomlEntry& a, const TomlEntry& b) {
        return a.second->source().begin < b.second->source().begin;
    });
    return entries;
}

class GridReader {
public:
    explicit GridReader(const std::filesystem::path& path)
        : folder_(std::filesystem::absolute(path).parent_path()),
          table_(parseToml(readText(path, megabyte), path.string())),
          grid_{.title = path.stem().string()} {}

    Grid read() && {
        for (const TomlEntry& entry : section("stand-ins"))
            blamingNode(*entry.second, [&] { standIns_[entry.first] = scalarText(*entry.second); });
        for (const TomlEntry& entry : inFileOrder(table_)) {
            if (entry.first == "grid" || entry.first == "stand-ins") continue;
            if (entry.second->is_array()) {
                readAxis(entry);
            } else {
                blamingNode(*entry.second, [&] { readField(entry.first, scalarText(*entry.second)); });
            }
        }
        for (const TomlEntry& entry : section("grid")) readAxis(entry);
        return std::move(grid_);
    }

private:
    std::vector<TomlEntry> section(const std::string& name) const {
        const toml::node* node = table_.get(name);
        if (node == nullptr) return {};
        if (!node->is_table())
            blamingNode(*node, [&] { throw Error(fmt::format("expected a [{}] section", name)); });
        return inFileOrder(*node->as_table());
    }

    // A file is looked for beside the experiment first.
    std::string located(const std::string& value) const {
        const auto beside = (folder_ / value).lexically_normal();
        return value.empty() || fileHolding(beside).empty() ? value : beside.string();
    }

    GridValue valueOf(const std::string& name, const std::string& text) const {
        const bool mayBeFile = name != "preset" && findSetting(name).type == SettingType::Text;
        const bool standsIn = mayBeFile && standIns_.contains(text) && !findUserTable(located(text));
        const std::string used = standsIn ? standIns_.at(text) : text;
        GridValue value = GridAxis::of(name, {mayBeFile ? located(used) : used}).values.front();
        value.label = standsIn ? fmt::format("{} (stand-in for {})", used, text) : text;
        return value;
    }

    void readField(const std::string& name, const std::string& text) {
        if (name == "title") {
            grid_.title = text;
        } else if (name == "description") {
            grid_.description = text;
        } else if (name == "corpus") {
            grid_.corpus = located(text);
        } else if (const GridValue value = valueOf(name, text); value.label == text) {
            grid_.common.push_back(value.assignments.front());
        } else {
            grid_.axes.push_back({findSetting(name).name, {value}});  // So that the stand-in is seen.
        }
    }

    // One value, or a table of settings that change together, with a label.
    GridValue readValue(const std::string& axis, const toml::node& node) const {
        if (!node.is_table()) return valueOf(axis, scalarText(node));
        GridValue value{(*node.as_table())["label"].value_or("")};
        std::vector<std::string> labels;
        for (const auto& [name, part] : inFileOrder(*node.as_table())) {
            if (name == "label") continue;
            const GridValue one = valueOf(name, scalarText(*part));
            value.assignments.push_back(one.assignments.front());
            labels.push_back(name == axis ? one.label : name + '=' + one.label);
            if (!value.label.empty() && one.label != scalarText(*part)) value.label += ": " + one.label;
        }
        if (value.label.empty()) value.label = fmt::to_string(fmt::join(labels, ", "));
        return value;
    }

    void readAxis(const TomlEntry& entry) {
        GridAxis axis;
        blamingNode(*entry.second, [&] { axis = GridAxis::of(entry.first, {}); });
        const auto add = [&](const toml::node& node) {
            blamingNode(node, [&] { axis.values.push_back(readValue(axis.name, node)); });
        };
        if (const toml::array* values = entry.second->as_array()) {
            std::ranges::for_each(*values, add);
        } else {
            add(*entry.second);
        }
        grid_.axes.push_back(std::move(axis));
    }

    std::filesystem::path folder_;
    toml::table table_;
    Grid grid_;
    std::map<std::string, std::string> standIns_;
};

std::string tomlAssignment(const std::string& assignment) {
    const auto equals = assignment.find('=');
    return assignment.substr(0, equals) + " = " + tomlString(assignment.substr(equals + 1));
}

}  // namespace

Grid readGrid(const std::string& pathOrName) {
    const auto examples = exampleGrids();
    if (std::filesystem::exists(pathOrName)) return GridReader(pathOrName).read();
    if (std::ranges::count(examples, pathOrName) == 0)
        throw Error(pathOrName,
                    fmt::format("there is no such file; the examples are {}", fmt::join(examples, ", ")));
    return GridReader(resourcePath("experiments") / (pathOrName + ".toml")).read();
}

std::vector<std::string> exampleGrids() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(resourcePath("experiments")))
        names.push_back(file.path().stem());
    std::ranges::sort(names, {},
                      [](const std::string& name) { return std::pair(name != "first-look", name); });
    return names;
}

std::string toToml(const Grid& grid) {
    std::string text =
        fmt::format("title = {}\ncorpus = {}\n", tomlString(grid.title), tomlString(grid.corpus));
    if (!grid.description.empty()) text += "description = " + tomlString(grid.description) + '\n';
    for (const std::string& assignment : grid.common) text += tomlAssignment(assignment) + '\n';
    text += "\n[grid]\n";
    for (const GridAxis& axis : grid.axes) {
        text += axis.name + " = [\n";
        for (const auto& [label, assignments] : axis.values) {
            std::string table = "{ label = " + tomlString(label);
            for (const std::string& assignment : assignments) table += ", " + tomlAssignment(assignment);
            const bool isPlain = assignments == Assignments{axis.name + '=' + label};
            text += fmt::format("  {},\n", isPlain ? tomlString(label) : table + " }");
        }
        text += "]\n";
    }
    return text;
}

}  // namespace wsdg
