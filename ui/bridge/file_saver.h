#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "bridge/session.h"
#include "bridge/work_queue.h"

namespace wsdg::ui {

/// Makes a file's content. It is called off the GUI thread, so it should capture values, not a widget.
using MakeBytes = std::function<std::string()>;

/// A service: writes files off the GUI thread, in order. A failure goes to the banner.
class FileSaver : public WorkQueue {
    Q_OBJECT

public:
    explicit FileSaver(Session& session) : WorkQueue(session.jobs(), "Saving"), session_(session) {}

    /// Says in the status bar when it is done.
    void save(const std::filesystem::path& path, const MakeBytes& make);
    /// For a file of the program's own, whose folder may be missing.
    void keep(const std::filesystem::path& path, const std::string& bytes);

private:
    Session& session_;
};

}  // namespace wsdg::ui
