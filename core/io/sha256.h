#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "base/job.h"

struct evp_md_ctx_st;

namespace wsdg {

/// Digests are 64 hexadecimal digits in lower case.
class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);
    /// Call it once, last.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string sha256(std::string_view bytes);
std::string sha256OfFile(const std::filesystem::path& path, const Job& job = {});

}  // namespace wsdg
