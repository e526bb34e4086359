#include "io/sha256.h"

#include <array>

#include <fmt/format.h>
#include <openssl/evp.h>

#include "base/error.h"
#include "io/mapped_file.h"
#include "io/read_file.h"

namespace wsdg {

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    if (!context_ || EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) != 1) {
        throw Error("OpenSSL offers no SHA-256");
    }
}

void Sha256::add(std::string_view bytes) {
    EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size());
}

std::string Sha256::finish() {
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256(std::string_view bytes) {
    Sha256 digest;
    digest.add(bytes);
    return digest.finish();
}

std::string sha256OfFile(const std::filesystem::path& path, const Job& job) {
    constexpr std::size_t step = 16 * megabyte;
    const MappedFile file(path);
    Sha256 digest;
    for (std::size_t at = 0; at < file.bytes().size(); at += step) {
        job.report("Checking " + path.filename().string(), at, file.bytes().size());
        digest.add(file.bytes().substr(at, step));
    }
    return digest.finish();
}

}  // namespace wsdg
