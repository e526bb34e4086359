#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bridge/session.h"

namespace wsdg::ui {

/// A service: no model is downloaded before the user has seen its size and agreed.
class ModelOffer : public QObject {
    Q_OBJECT

public:
    explicit ModelOffer(Session& session);

    /// Offers the models in the banner, as what `purpose` needs. Calls `then` once they are downloaded.
    void offer(const std::vector<std::string>& models, const QString& purpose,
               const std::function<void()>& then);

private:
    void download(const std::vector<std::string>& models, const std::function<void()>& then);

    Session& session_;
    JobRunner asker_;
    JobRunner downloader_;
};

}  // namespace wsdg::ui
