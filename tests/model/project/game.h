#pragma once

#include <gmock/gmock.h>

#include "model/base/refusal.h"
#include "model/edit/collision/entries.h"
#include "model/project/open_document.h"
#include "model/project/save.h"
#include "model/yaml/scene_file.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

namespace b2scene::test {

/// An open document without a window.
class Tab : public project::OpenDocument {
public:
    explicit Tab(std::shared_ptr<project::Document> document)
        : OpenDocument(std::move(document), std::make_unique<NoArt>()) {}

    void make(Change change) { apply("Edit", {std::move(change), {}}); }
    void undo() { library().turn(project::Direction::Undo, file()); }
    void redo() { library().turn(project::Direction::Redo, file()); }

    MatrixRef entry(const std::string& name, MatrixList list = MatrixList::Categories) const {
        return edit::findEntry(scene().collision, list, name).value();
    }

    project::Save prepareSave() { return {library(), file(), file().path()}; }

    /// Returns how many files that writes.
    std::size_t save() {
        project::Save save = prepareSave();
        EXPECT_THAT(save.dangers(), testing::IsEmpty());
        save.write();
        save.finish();
        return save.documents().size();
    }

private:
    struct NoArt : project::Art {
        void read(const NameSet& /*files*/, const Progress& /*progress*/) override {}
        bool takesLongToRead(const NameSet& /*files*/) const override { return false; }
        const PictureFacts& factsOf(const std::string& /*file*/) override {
            static const PictureFacts unknown;
            return unknown;
        }
        Vec2 sizeOf(const Image& /*image*/, double /*pixelsPerMeter*/) override { return {1, 1}; }
    };

    void changed(const Change& /*change*/, bool /*selectionDiffers*/) override {}
};

/// A folder with matrix.yaml and its levels, and a library to edit them in.
class Game {
public:
    ScratchFolder folder;
    project::Library library;

    /// Each fixture, given by its keys besides the shape, gets a body.
    void writeLevel(const std::string& name, const Names& fixtures) const {
        std::string text = "b2scene: 1\ncollision: ../matrix.yaml\n# Of " + name + "\nbodies:\n";
        for (const std::string& keys : fixtures) text += "- {fixtures: [{circle: {radius: 1}, " + keys + "}]}\n";
        folder.write("levels/" + name + ".yaml", text);
    }

    std::filesystem::path pathOf(const std::string& level) const { return folder / ("levels/" + level + ".yaml"); }

    Tab& open(const std::string& level) { return openFile(pathOf(level)); }

    Tab& openFile(const std::filesystem::path& path) {
        auto document = library.find(path);
        if (document) library.showMatrix(*document);
        if (!document) document = std::make_shared<project::Document>(project::readStoredScene(path), path);
        Tab& tab = *tabs_.emplace_back(std::make_unique<Tab>(document));
        library.open(tab);
        return tab;
    }

    /// In whichever tab has one that no later step builds on. False if none is left.
    bool undoAnyStep() {
        for (const auto& tab : tabs_) {
            try {
                if (!library.nextStep(project::Direction::Undo, tab->file())) continue;
                tab->undo();
                return true;
            } catch (const edit::Refusal&) {
                continue;
            }
        }
        return false;
    }

    /// As the game would get them from the disk. Throws if the level has errors.
    std::vector<Filter> filtersOf(const std::string& level) const {
        const Blueprint blueprint = blueprintOf(openSceneFile(pathOf(level)).content.scene.value());
        std::vector<Filter> filters;
        for (const auto& body : blueprint.bodies()) filters.push_back(body.definition->fixtures.at(0).filter);
        return filters;
    }

    /// Of the first two fixtures.
    bool collideIn(const std::string& level) const {
        return shouldCollide(filtersOf(level).at(0), filtersOf(level).at(1));
    }

    FileContents files() const { return filesIn(folder.path()); }

private:
    std::vector<std::unique_ptr<Tab>> tabs_;
};

}  // namespace b2scene::test
