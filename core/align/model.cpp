#include "align/model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "align/methods.h"
#include "base/error.h"
#include "base/strings.h"
#include "io/locations.h"

namespace wsdg::align {
namespace {

using StoredRule = std::array<float, sizeof(LinkRule) / sizeof(float)>;

std::vector<std::string> storedLines(const TensorFile& file, const std::string& key) {
    const std::string text = file.metadata(key);
    const auto parts = fields(text, "\n");
    return {parts.begin(), parts.end()};
}

Model readModel(const TensorFile& file, const std::string& name) {
    const std::string format = file.metadata("alignment format");
    if (format.empty()) throw Error("not an alignment model; `wsdg align train` makes one");
    if (format != std::to_string(Model::format)) {
        throw Error(fmt::format("a model of format {}, and this program reads format {}; train it again",
                                inQuotes(format), Model::format));
    }
    if (!file.isIntact()) throw Error("the model is damaged; copy or train it again");
    const auto* method = std::ranges::find(methodNames, file.metadata("method"));
    if (method == methodNames.end()) throw Error("a model of an unknown method; train it again");

    Model model{name, static_cast<Method>(method - methodNames.begin()), file.metadata("language"),
                storedLines(file, "encoders")};
    model.features = storedLines(file, "features");
    const auto numbers = [&](const char* tensor, std::size_t count) {
        const auto values = file.view<float>(tensor);
        if (values.size() != count) throw Error("the model was made for other features; train it again");
        return std::vector(values.begin(), values.end());
    };
    model.standardiser = {numbers("means", model.features.size()), numbers("factors", model.features.size())};
    StoredRule rule{};
    std::ranges::copy(numbers("rule", rule.size()), rule.begin());
    model.rule = std::bit_cast<LinkRule>(rule);
    model.classifier = learn::loadClassifier(file, model.features.size(), allLabels.size());
    model.describer = model.method == Method::Paper      ? loadPaperDescriber(file, model)
                      : model.method == Method::FineTune ? loadTunedDescriber(file, model)
                                                         : loadStandardDescriber(file, model);
    return model;
}

}  // namespace

std::string languageCode(std::string_view language) {
    static constexpr std::string_view names =
        " basque:eu bulgarian:bg danish:da dutch:nl english:en estonian:et german:de hungarian:hu irish:ga "
        "italian:it "
        "portuguese:pt russian:ru serbian:sr slovene:sl slovenian:sl spanish:es french:fr eng:en deu:de "
        "ger:de ";
    std::string code = asciiLower(trimmed(language.substr(0, language.find_first_of("-_"))));
    if (const auto at = names.find(' ' + code + ':'); at != names.npos)
        return std::string(names.substr(at + code.size() + 2, 2));
    if (code.size() < 2 || code.size() > 3 ||
        !std::ranges::all_of(code, [](char c) { return c >= 'a' && c <= 'z'; }))
        throw UsageError(
            fmt::format("{} is no language code; give one such as en, de or pt", inQuotes(language)));
    return code;
}

Model Model::load(const std::filesystem::path& path) {
    const MappedFile isReadable(path);
    std::optional<TensorFile> file;
    try {
        file.emplace(path);
    } catch (const Error&) {
        throw Error(path.string(), "not an alignment model, or one that is cut short");
    }
    try {
        return readModel(*file, path.string());
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(path.string() + ':')) throw;
        throw Error(path.string(), error.what());
    }
}

Model Model::shipped() {
    return load(resourcePath("align/neutral.safetensors"));
}

Model Model::open(const std::string& argument) {
    return argument == "neutral" && !std::filesystem::is_regular_file(argument) ? shipped() : load(argument);
}

void Model::save(const std::filesystem::path& path) const {
    TensorWriter writer;
    writer.setMetadata("alignment format", std::to_string(format));
    writer.setMetadata("method", std::string(methodNames[static_cast<std::size_t>(method)]));
    writer.setMetadata("language", language);
    writer.setMetadata("encoders", fmt::format("{}", fmt::join(encoders, "\n")));
    writer.setMetadata("features", fmt::format("{}", fmt::join(features, "\n")));
    writer.add("means", standardiser.means);
    writer.add("factors", standardiser.factors);
    writer.add("rule", std::bit_cast<StoredRule>(rule));
    describer->save(writer);
    classifier->save(writer);
    writer.save(path);
}

Alignment alignPairs(const Model& model, const Task& task, const Annotations& annotations, const Job& job) {
    if (task.pairs.empty()) return {};
    Alignment alignment;
    {
        const FeatureTable table = model.describer->describe(task, annotations, job);
        if (table.names() != model.features)
            throw Error(model.name, "the model was made for other features; train it again");
        alignment.features = table.matrix(job);
    }
    model.standardiser.apply(alignment.features);
    job.report("Playing");
    alignment.probabilities = model.classifier->probabilities(alignment.features, job);
    alignment.shares = playLinkGame(makeLinkGame(task, alignment.probabilities, model.rule), model.rule, job);
    alignment.labels = chosenLabels(alignment.probabilities, alignment.shares, model.rule);
    return alignment;
}

std::vector<Reason> reasonsFor(const Model& model, std::span<const float> features) {
    const auto groupOf = [&](std::size_t column) {
        return model.features[column].substr(0, model.features[column].find(':'));
    };
    std::vector<Reason> reasons;
    for (std::size_t column = 0; column < features.size(); ++column) {
        if (std::ranges::count(reasons, groupOf(column), &Reason::name) == 0)
            reasons.push_back({groupOf(column), 0});
    }
    // A row without each group, and then the pair as it is.
    Matrix variants(reasons.size() + 1, features.size());
    for (std::size_t row = 0; row < variants.rows(); ++row) {
        for (std::size_t column = 0; column < features.size(); ++column) {
            if (row == reasons.size() || groupOf(column) != reasons[row].name)
                variants[row][column] = features[column];
        }
    }
    const Matrix probabilities = model.classifier->probabilities(variants, {.threads = 1});
    for (std::size_t row = 0; row < reasons.size(); ++row)
        reasons[row].logOdds =
            model.rule.trust * (linkOdds(probabilities[reasons.size()]) - linkOdds(probabilities[row]));
    std::ranges::stable_sort(reasons, std::greater(),
                             [](const Reason& reason) { return std::abs(reason.logOdds); });
    return reasons;
}

}  // namespace wsdg::align
