#include "io/fingerprint.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>
#ifdef __x86_64__
#include <xxh_x86dispatch.h>  // The same hashes, with the widest instructions.
#endif

#include "io/file_descriptor.h"

namespace wsdg {

std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string fingerprint(std::string_view bytes) {
    return fmt::format("{:016x}", stableHash(bytes));
}

std::string fileStamp(const std::filesystem::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) throwFileError(path, "open");
    return fingerprint(fmt::format("{} {} {} {}", std::filesystem::canonical(path).string(), status.st_size,
                                   status.st_mtim.tv_sec, status.st_mtim.tv_nsec));
}

}  // namespace wsdg
