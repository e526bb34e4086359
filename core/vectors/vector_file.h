#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/job.h"
#include "vectors/vector_table.h"

namespace wsdg {

/// The file on disk that `path` means: itself, or for ARCHIVE/MEMBER, the archive. Empty if there is none.
std::filesystem::path fileHolding(const std::filesystem::path& path);

/// Opens word2vec text or binary, GloVe or .npz, plain, compressed or in an archive. The first call
/// converts it into the cache, and later ones only map that.
VectorTable openVectorFile(const std::filesystem::path& path, const Job& job);

/// openCached() for what is made from an existing vector file, and stays only as long as that does.
TensorFile openDerived(const std::filesystem::path& path, std::string_view kind, const std::string& recipe,
                       const Job& job, const std::function<void(TensorWriter&)>& build);

/// As .npz or word2vec binary (.bin), by the path's ending, or else as word2vec text.
void saveVectorFile(const std::filesystem::path& path, const KeyedRows& rows, const Job& job);

}  // namespace wsdg
