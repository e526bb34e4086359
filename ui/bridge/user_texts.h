#pragma once

#include <string>
#include <vector>

#include "bridge/open_workspace.h"

namespace wsdg::ui {

/// A service: keeps the texts that the user types or corrects in the workspace, and opens them again.
class UserTexts : public QObject {
    Q_OBJECT

public:
    explicit UserTexts(Session& session);

    /// The last one kept comes first.
    const std::vector<UserText>& texts() const { return texts_; }
    /// Under its id, unless it is part of a benchmark.
    void keep(const Document& document);
    void open(const UserText& text);
    /// Can be undone.
    void remove(const UserText& text);

private:
    void listStored();
    void store(const UserText& text);

    Session& session_;
    OpenWorkspace& workspace_;
    std::vector<UserText> texts_;
    JobRunner reader_;
};

}  // namespace wsdg::ui
