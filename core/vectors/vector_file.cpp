#include "vectors/vector_file.h"

#include <algorithm>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "io/cache.h"
#include "io/fingerprint.h"
#include "vectors/npz.h"
#include "vectors/word2vec_format.h"

namespace wsdg {
namespace {

namespace fs = std::filesystem;

// Rows wait on disk, so that a file of any size converts in little memory.
class SpilledRows {
public:
    // The file has no name once it is open, so that nothing is left behind.
    explicit SpilledRows(const fs::path& path) : file_(path, O_RDWR | O_CREAT | O_TRUNC) { fs::remove(path); }

    void append(std::span<const float> values) {
        writeAll(file_, {reinterpret_cast<const char*>(values.data()), values.size_bytes()}, cacheFolder());
    }

    struct Mapped {
        MappedFile file;
        const float* data() const { return reinterpret_cast<const float*>(file.bytes().data()); }
        std::size_t size() const { return file.bytes().size() / sizeof(float); }
    };
    Mapped mapped() const { return {MappedFile(fmt::format("/proc/self/fd/{}", file_.get()))}; }

private:
    FileDescriptor file_;
};

// Those that may hold vectors. A file that is no archive has one, without a name.
std::vector<std::string> membersOf(const fs::path& file) {
    std::vector<std::string> members;
    Unpacker input(file);
    while (const auto member = input.nextFile()) {
        if (!input.isArchive()) return {""};
        const std::string name = asciiLower(fs::path(*member).filename().string());
        if (!name.starts_with('.') && !name.starts_with("readme") && !name.starts_with("licen"))
            members.push_back(*member);
    }
    return members;
}

void convertNpz(const fs::path& path, TensorWriter& writer, const Job& job) {
    const NpzFile arrays(path, job);
    KeyedRows rows{arrays.strings("labels"), arrays.numbers("vectors")};
    if (rows.vectors.size() == 0) throw Error(path.string(), "holds no vectors");
    if (rows.keys.size() != rows.vectors.rows()) {
        throw Error(path.string(), fmt::format("has {} labels for {} vectors; give each row one label",
                                               rows.keys.size(), rows.vectors.rows()));
    }
    std::size_t keyBytes = 0;
    for (const std::string& key : rows.keys) keyBytes += key.size();
    if (rows.keys.size() > mostVectorRows || rows.vectors.columns() > mostVectorDimensions ||
        keyBytes > mostVectorKeyBytes) {
        throw Error(path.string(),
                    fmt::format("more than the limit of {} rows, of {} dimensions, or of 1 GB of labels",
                                mostVectorRows, mostVectorDimensions));
    }
    VectorTable::write(writer, std::move(rows));
}

std::string chosenMember(const fs::path& path, const fs::path& file,
                         const std::vector<std::string>& members) {
    if (path == file && members.size() == 1) return members.front();
    for (const std::string& member : members) {
        if ((file / member).lexically_normal() == path.lexically_normal()) return member;
    }
    if (members.empty() || members.front().empty()) throw Error(path.string(), "holds no vectors");
    const auto shown = std::span(members).first(std::min<std::size_t>(members.size(), 8));
    throw Error(path.string(), fmt::format("name one of the archive's files, as in {}; it holds {}",
                                           (file / members.front()).string(), fmt::join(shown, ", ")));
}

void convert(const fs::path& path, const fs::path& file, TensorWriter& writer, const Job& job) {
    const std::size_t size = fs::file_size(file);
    const auto members = size == 0 ? std::vector<std::string>() : membersOf(file);
    if (!members.empty() && members.front().ends_with(".npy")) return convertNpz(file, writer, job);
    const std::string member = chosenMember(path, file, members);

    Unpacker input(file);
    for (auto name = input.nextFile(); name && input.isArchive() && name != member;) name = input.nextFile();
    const std::string stage = fmt::format("Converting {} (only once)", path.filename().string());
    SpilledRows rows(cacheFolder() / fmt::format("rows-{:08x}", std::random_device()()));
    const auto keep = [&](std::span<const float> values) {
        rows.append(values);
        job.report(stage, std::min(input.packedPosition(), size), size);
    };
    const auto keys = readWord2Vec(input, path.string(), keep, job);
    VectorTable::write(writer, keys, rows.mapped());
}

fs::path convertedFolder() {
    return cacheFolder() / "converted";
}

// Copies run to gigabytes, so those of files that are gone make room for a new one.
void removeOrphans() {
    for (const auto& entry : fs::directory_iterator(convertedFolder())) {
        const fs::path& copy = entry.path();
        if (copy.extension() != ".safetensors") continue;
        std::error_code failure;
        try {
            if (fs::exists(TensorFile(copy).tensor("source").bytes, failure) || failure) continue;
        } catch (const Error&) {
            continue;  // Another process has just removed it, or it is rebuilt on its next use.
        }
        fs::remove(copy, failure);
        fs::remove(copy.string() + ".lock", failure);
    }
}

}  // namespace

fs::path fileHolding(const fs::path& path) {
    std::error_code ignored;
    fs::path file = path;
    while (!fs::exists(file, ignored) && file.has_relative_path()) file = file.parent_path();
    return fs::is_regular_file(file, ignored) ? file : fs::path();
}

VectorTable openVectorFile(const fs::path& path, const Job& job) {
    const fs::path file = fileHolding(path);
    if (file.empty()) throw Error(path.string(), "there is no such file");
    const TensorFile converted = openDerived(path, "table", "1 " + fileStamp(file), job,
                                             [&](TensorWriter& writer) { convert(path, file, writer, job); });
    return VectorTable(converted);
}

TensorFile openDerived(const fs::path& path, std::string_view kind, const std::string& recipe, const Job& job,
                       const std::function<void(TensorWriter&)>& build) {
    const fs::path file = fileHolding(path);
    const std::string source = fs::canonical(file);
    const std::string name =
        fingerprint(fmt::format("{} {} {}", source, path.lexically_relative(file).string(), kind));
    return openCached({name, recipe, false, convertedFolder()}, job, [&](TensorWriter& writer) {
        removeOrphans();
        build(writer);
        writer.add("source", source);
    });
}

void saveVectorFile(const fs::path& path, const KeyedRows& rows, const Job& job) {
    const std::string ending = asciiLower(path.extension().string());
    if (ending != ".npz") return writeWord2Vec(path, rows, ending == ".bin", job);
    NpzWriter writer(path);
    writer.add("labels", rows.keys);
    writer.add("vectors", rows.vectors.view());
    writer.commit();
}

}  // namespace wsdg
