#include "experiment/check_up.h"

#include <functional>
#include <map>

#include <fmt/format.h>
#include <unistd.h>

#include "base/error.h"
#include "base/version.h"
#include "experiment/configuration.h"
#include "io/data_sets.h"
#include "io/file_descriptor.h"
#include "io/locations.h"
#include "io/tensor_file.h"
#include "lexicon/wordnet.h"
#include "lexicon/wordnet_files.h"
#include "nn/dnnl_product.h"
#include "vectors/user_tables.h"
#include "vectors/vector_file.h"
#include "wsd/encoder_use.h"

namespace wsdg {
namespace {

std::string instructionSet() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) return "AVX-512";
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? "AVX2" : "SSE2";
#else
    return "The compiler's default";
#endif
}

std::string sizeText(std::uintmax_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e9 ? fmt::format("{:.0f} MB", size / 1e6) : fmt::format("{:.1f} GB", size / 1e9);
}

std::uintmax_t bytesUnder(const std::filesystem::path& path) {
    std::error_code gone;
    if (std::filesystem::is_regular_file(path, gone)) return std::filesystem::file_size(path);
    std::uintmax_t bytes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(path, gone))
        bytes += entry.is_symlink() ? 0 : bytesUnder(entry);
    return bytes;
}

// The folder need not exist yet.
std::string describeWritable(const std::filesystem::path& folder) {
    std::filesystem::path nearest = std::filesystem::absolute(folder);
    while (!std::filesystem::exists(nearest)) nearest = nearest.parent_path();
    if (::access((nearest / "").c_str(), W_OK) != 0) throwFileError(folder, "write");
    return fmt::format("{}: {} used, {} free", folder.string(), sizeText(bytesUnder(folder)),
                       sizeText(std::filesystem::space(nearest).available));
}

std::string describeWordNet() {
    const auto folder = WordNet::defaultFolder();
    for (const auto& file : wndb::allFiles(folder)) {
        if (::access(file.c_str(), R_OK) != 0) throwFileError(file, "read");
    }
    return folder;
}

std::string describeResources() {
    const auto folder = resourcePath("").parent_path();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".safetensors") continue;
        const TensorFile weights(entry);
        if (!weights.metadata("checksum").empty() && !weights.isIntact())
            throw Error(entry.path().string(), "is damaged");
    }
    return fmt::format("{}: {} presets", folder.string(), allPresets().size());
}

class Examiner {
public:
    std::vector<Finding> run() && {
        examineProgram();
        group_ = "Processor";
        note("Threads", std::to_string(availableThreads()));
        note("Instruction set", instructionSet());
        note("int8 products", nn::isNative(Precision::Int8) ? "With VNNI" : "Without VNNI");
        note("bf16 products", nn::isNative(Precision::Bf16) ? "Native" : "Not on this processor",
             nn::isNative(Precision::Bf16));
        examine("Cache", &Examiner::examineCache);
        examine("Presets", &Examiner::examinePresets);
        examine("Data", &Examiner::examineData);
        examine("Your vectors", &Examiner::examineTables);
        return std::move(findings_);
    }

private:
    void note(const std::string& name, const std::string& detail, bool isThere = true) {
        findings_.push_back({group_, name, isThere ? Finding::State::Fine : Finding::State::Absent, detail});
    }

    void require(const std::string& name, const std::function<std::string()>& describe,
                 std::string_view remedy) {
        try {
            note(name, describe());
        } catch (const std::exception& error) {
            findings_.push_back(
                {group_, name, Finding::State::Fault, fmt::format("{}; {}", error.what(), remedy)});
        }
    }

    // One fault must not hide the other groups.
    void examine(const std::string& group, void (Examiner::*step)()) {
        group_ = group;
        try {
            (this->*step)();
        } catch (const std::exception& error) {
            note("Unknown", error.what(), false);
        }
    }

    void examineProgram() {
        group_ = "Program";
        const auto program = std::filesystem::read_symlink("/proc/self/exe");
        note("wsdg", fmt::format("{}, version {}", program.string(), programVersion()));
        const auto window = program.parent_path() / "wsdg-workbench";
        note("wsdg-workbench", exists(window) ? window.string() : "Not built", exists(window));
        const bool hasDisplay = environment("DISPLAY") || environment("WAYLAND_DISPLAY");
        note("Display", hasDisplay ? "Found" : "The window needs a desktop, or ssh -X", hasDisplay);
        require("Resources", describeResources, "install the program again");
        require("WordNet", describeWordNet,
                "install wordnet-base and wordnet-sense-index, or set WNSEARCHDIR");
        require(
            "Cache", [] { return describeWritable(cacheFolder()); }, "set XDG_CACHE_HOME to another folder");
        require(
            "Your work", [] { return describeWritable(userFolder()); },
            "set XDG_DATA_HOME to another folder");
    }

    void examineCache() {
        std::error_code noFolder;
        std::map<std::string, std::uintmax_t> bytesOfKind;
        for (const auto& entry : std::filesystem::directory_iterator(cacheFolder(), noFolder)) {
            const std::string name = entry.path().filename();
            if (const auto bytes = bytesUnder(entry))
                bytesOfKind[name.substr(0, name.find_first_of("-."))] += bytes;
        }
        for (const auto& [kind, bytes] : bytesOfKind) note(kind, sizeText(bytes));
        if (bytesOfKind.empty()) note("Built vectors", "The first game builds them", false);
    }

    void examinePresets() {
        for (const Preset& preset : allPresets()) {
            const auto models = modelsToDownload(preset.settings);
            note(preset.name,
                 models.empty()
                     ? "Needs no download"
                     : fmt::format("`wsdg fetch {}` gets {}", preset.name, fmt::join(models, " and ")),
                 models.empty());
        }
    }

    void examineData() {
        for (const DataSet& set : allDataSets()) {
            const auto folder = set.isPresent() ? findData(set.folder()) : std::nullopt;
            note(set.name, folder ? folder->string() : fmt::format("`wsdg fetch {}` gets it", set.name),
                 folder.has_value());
        }
    }

    void examineTables() {
        for (const UserTable& table : userTables()) {
            const bool isThere = !fileHolding(table.path).empty();
            note(table.name, table.path.string() + (isThere ? "" : " is gone"), isThere);
        }
    }

    std::string group_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> checkUp() {
    return Examiner().run();
}

}  // namespace wsdg
