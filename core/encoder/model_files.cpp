#include "encoder/model_files.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "base/strings.h"
#include "encoder/architecture.h"
#include "io/download.h"
#include "io/fingerprint.h"
#include "io/locations.h"
#include "io/output_file.h"

namespace wsdg {
namespace {

namespace fs = std::filesystem;

constexpr std::array modelFileNames = {"config.json", "tokenizer.json", "model.safetensors"};
constexpr std::string_view howToConvert =
    "save it with save_pretrained() in transformers, and give that folder";

/// Safe as one part of a path or an address.
bool isPlainName(std::string_view text) {
    return !text.empty() && text.front() != '.' && std::ranges::all_of(text, [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
    });
}

fs::path hubHome() {
    const auto home = environment("HF_HOME");
    return home ? fs::path(*home) : cacheFolder().parent_path() / "huggingface";
}

std::string hubToken() {
    if (const auto token = environment("HF_TOKEN")) return *token;
    const fs::path saved = hubHome() / "token";
    return fs::exists(saved) ? std::string(trimmed(readText(saved, megabyte))) : "";
}

bool isHubOffline() {
    const std::string value = asciiLower(environment("HF_HUB_OFFLINE").value_or(""));
    return value == "1" || value == "true" || value == "yes" || value == "on";
}

class HubModel {
public:
    explicit HubModel(const std::string& name) : name_(name), repository_(name.substr(0, name.find('@'))) {
        if (repository_ != name) revision_ = name.substr(repository_.size() + 1);
        const auto parts = split(repository_, '/');
        if (parts.size() > 2 || !std::ranges::all_of(parts, isPlainName) || !isPlainName(revision_)) {
            throw Error(fmt::format(
                "the model {} is neither a folder nor a hub name such as google-bert/bert-base-uncased",
                inQuotes(name)));
        }
        const auto cache = environment("HF_HUB_CACHE");
        root_ =
            (cache ? fs::path(*cache) : hubHome() / "hub") / ("models--" + replaced(repository_, "/", "--"));
    }

    std::optional<ModelFiles> cached() const {
        const fs::path reference = root_ / "refs" / revision_;
        const ModelFiles files =
            snapshot(fs::exists(reference) ? std::string(trimmed(readText(reference, megabyte))) : revision_);
        const auto isThere = [&](const char* file) { return fs::exists(files.folder / file); };
        return std::ranges::all_of(modelFileNames, isThere) ? std::optional(files) : std::nullopt;
    }

    std::size_t missingBytes(const Job& job) const {
        std::size_t total = 0;
        for (const Blob& blob : ask(job).blobs)
            total += fs::exists(blob.path) ? 0 : blob.remote.size.value_or(0);
        return total;
    }

    ModelFiles fetch(const Job& job) const {
        const auto [files, blobs] = ask(job);
        fs::create_directories(files.folder);
        for (std::size_t i = 0; i < blobs.size(); ++i) {
            const fs::path link = files.folder / modelFileNames[i];
            Job named = job;
            named.onProgress = [&](const Progress& now) {
                job.report("Downloading " + name_, now.done, now.total);
            };
            if (!fs::exists(blobs[i].path)) download(blobs[i].remote, blobs[i].path, named);
            // Another process may have made the link.
            std::error_code exists;
            fs::create_symlink(blobs[i].path.lexically_relative(files.folder), link, exists);
            if (link == files.config()) readArchitecture(link);
        }
        if (files.revision != revision_) {
            fs::create_directories(root_ / "refs");
            writeFile(root_ / "refs" / revision_, files.revision);
        }
        return files;
    }

private:
    struct Blob {
        Remote remote;
        fs::path path;
    };

    struct Listing {
        ModelFiles files;
        std::vector<Blob> blobs;
    };

    ModelFiles snapshot(const std::string& commit) const { return {root_ / "snapshots" / commit, commit}; }

    /// The first answer pins the commit, so that all files are of one revision.
    Listing ask(const Job& job) const {
        if (isHubOffline())
            throw Error(name_, "isn't downloaded yet, and HF_HUB_OFFLINE is set; unset it, or give a folder");
        std::string endpoint = environment("HF_ENDPOINT").value_or("https://huggingface.co");
        if (endpoint.ends_with('/')) endpoint.pop_back();
        Listing listing{.files = snapshot(revision_)};
        for (const char* file : modelFileNames) {
            Remote remote{.url = fmt::format("{}/{}/resolve/{}/{}", endpoint, repository_,
                                             listing.files.revision, file),
                          .bearerToken = hubToken()};
            RemoteInfo info = askAboutFile(remote, file, job);
            const std::string tag =
                info.headers[info.headers.contains("x-linked-etag") ? "x-linked-etag" : "etag"];
            const std::string hash = replaced(replaced(tag, "W/", ""), "\"", "");
            const std::string commit = info.headers["x-repo-commit"];
            if (!isPlainName(hash) || !isPlainName(commit))
                throw Error(remote.url, "doesn't answer as the hub does; check HF_ENDPOINT and any proxy");
            // Large files are named by their SHA-256, and small ones by Git's shorter hash.
            if (hash.size() == 64) remote.sha256 = hash;
            remote.size = info.size;
            listing.files = snapshot(commit);
            listing.blobs.push_back({remote, root_ / "blobs" / hash});
        }
        return listing;
    }

    RemoteInfo askAboutFile(const Remote& remote, std::string_view file, const Job& job) const {
        try {
            return askAbout(remote, job);
        } catch (const DownloadError& error) {
            const long status = error.status();
            if (status == 404 && file != modelFileNames[0])
                throw Error(name_, fmt::format("the hub has no {} for it; {}", file, howToConvert));
            if (status == 401 || status == 403 || status == 404) {
                throw Error(name_,
                            fmt::format("no such folder, and the hub has no such model (HTTP {}); check the "
                                        "name, or set HF_TOKEN if it is private",
                                        status));
            }
            throw Error(name_,
                        fmt::format("can't be downloaded ({}); try again online, or give a model's folder",
                                    error.what()));
        }
    }

    std::string name_;
    std::string repository_;
    std::string revision_ = "main";
    fs::path root_;
};

ModelFiles filesInFolder(const fs::path& folder) {
    std::string stamps;
    for (const char* file : modelFileNames) {
        if (!fs::exists(folder / file))
            throw Error(folder.string(), fmt::format("has no {}; {}", file, howToConvert));
        stamps += fileStamp(fs::canonical(folder / file));
    }
    return {folder, fingerprint(stamps)};
}

bool namesFolder(const std::string& name) {
    std::error_code unreadable;
    return fs::is_directory(name, unreadable);
}

}  // namespace

bool isModelAtHand(const std::string& name) {
    return namesFolder(name) || HubModel(name).cached();
}

std::size_t modelDownloadSize(const std::string& name, const Job& job) {
    return isModelAtHand(name) ? 0 : HubModel(name).missingBytes(job);
}

ModelFiles fetchModel(const std::string& name, const Job& job) {
    if (namesFolder(name)) return filesInFolder(name);
    const HubModel model(name);
    try {
        const auto files = model.cached();
        return files ? *files : model.fetch(job);
    } catch (const fs::filesystem_error& error) {
        throw Error(error.path1().string(),
                    error.code().message() + "; set HF_HOME to a folder that can hold models");
    }
}

}  // namespace wsdg
