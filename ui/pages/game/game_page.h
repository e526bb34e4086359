#pragma once

#include "pages/page.h"

namespace wsdg::ui {

class TableFrame;

class GamePage : public Page {
public:
    explicit GamePage(Session& session);

    void run() override;
    std::vector<std::string> command() const override { return session().arguments({"disambiguate"}); }

private:
    TableFrame* senses_;
    JobRunner player_;
};

}  // namespace wsdg::ui
