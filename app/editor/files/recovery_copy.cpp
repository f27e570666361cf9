#include "app/editor/files/recovery_copy.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "app/editor/widgets/qt_text.h"
#include "model/base/files.h"
#include "model/yaml/scene_writer.h"

namespace b2scene::editor {
namespace {

// A path is bytes, which need not be UTF-8 as JSON's text must.
QString encodedPath(const std::filesystem::path& path) {
    return QString::fromLatin1(QByteArray::fromStdString(path.string()).toPercentEncoding("/ "));
}

std::filesystem::path decodedPath(const QJsonValue& value) {
    return QByteArray::fromPercentEncoding(value.toString().toLatin1()).toStdString();
}

std::string provenanceLine(const Provenance& provenance) {
    QJsonObject json{{"path", encodedPath(provenance.path)},
                     {"base_folder", encodedPath(provenance.baseFolder)},
                     {"title", provenance.title},
                     {"closed", provenance.isClosed},
                     {"tied", provenance.isTied}};
    if (provenance.version) {
        json["digest"] = QString::number(provenance.version->digest);
        json["uses_anchors"] = provenance.version->usesAnchors;
    }
    return "#" + QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + "\n";
}

}  // namespace

std::filesystem::path RecoveryCopy::folder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "b2scene" / "recovery";
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    const std::filesystem::path ofRelease1 = toPath(QSettings().fileName()).parent_path() / "recovery";
    const auto listed = [](const std::filesystem::path& path) {
        return QDir(pathToQt(path)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed);
    };
    for (const QFileInfo& entry : listed(ofRelease1) + listed(folder())) {
        auto copy = std::make_shared<RecoveryCopy>(toPath(entry.filePath()));
        if (!copy->lock_.tryLock()) continue;
        if (std::error_code error; exists(copy->file_, error)) {
            copies.push_back(std::move(copy));
        } else if (!error) {
            copy->remove();
        }
    }
    return copies;
}

RecoveryCopy::RecoveryCopy() : RecoveryCopy(folder() / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {}

RecoveryCopy::RecoveryCopy(const std::filesystem::path& ownFolder)
    : file_(ownFolder / "scene.yaml"), lock_(pathToQt(ownFolder) + ".lock") {
    lock_.setStaleLockTime(0);  // only the end of its process frees it, not its age
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(pathToQt(file_)).lastModified();
}

Provenance RecoveryCopy::provenance() const {
    QFile file(pathToQt(file_));
    const QJsonDocument json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readLine().mid(1) : "");
    Provenance provenance{decodedPath(json["path"]), decodedPath(json["base_folder"]), json["title"].toString()};
    if (json["digest"].isString())
        provenance.version = {json["digest"].toString().toULongLong(), json["uses_anchors"].toBool()};
    provenance.isClosed = json["closed"].toBool();
    provenance.isTied = json["tied"].toBool();
    return provenance;
}

project::StoredScene RecoveryCopy::read(const Progress& progress) const {
    try {
        std::string text = readFile(file_);
        if (text.starts_with("#{")) text.erase(0, text.find('\n'));
        // Read as if it lay in the base folder, from which the path of its shared matrix starts.
        project::StoredScene stored = project::parseStoredScene(
            std::move(text), provenance().baseFolder / file_.parent_path().filename(), progress);
        for (Problem& error : stored.errors) error.file = file_.string();
        return stored;
    } catch (const FileError&) {
        return project::readStoredScene(file_);  // which names the cause
    }
}

void RecoveryCopy::write(const Provenance& provenance, const Scene& scene) {
    // The lock comes before the folder, or another editor that is just starting would clear that away.
    const std::filesystem::path all = file_.parent_path().parent_path();
    create_directories(all);
    permissions(all, std::filesystem::perms::owner_all);
    if (!lock_.isLocked() && !lock_.tryLock()) throw FileError(concat("Cannot write to '", all.string(), "'."));
    create_directory(file_.parent_path());
    writeFile(file_, provenanceLine(provenance) + writeScene(scene));
}

void RecoveryCopy::remove() {
    std::error_code ignored;
    remove_all(file_.parent_path(), ignored);
}

}  // namespace b2scene::editor
