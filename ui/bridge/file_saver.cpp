#include "bridge/file_saver.h"

#include "bridge/text.h"
#include "io/output_file.h"

namespace wsdg::ui {

void FileSaver::save(const std::filesystem::path& path, const MakeBytes& make) {
    post([path, make] { writeFile(path, make()); },
         [this, path] { session_.showStatus("Saved " + qt(path.string())); });
}

void FileSaver::keep(const std::filesystem::path& path, const std::string& bytes) {
    post([path, bytes] {
        std::filesystem::create_directories(path.parent_path());
        writeFile(path, bytes);
    });
}

}  // namespace wsdg::ui
