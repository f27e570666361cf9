#include "app/editor/help/gestures.h"

namespace b2scene::editor {

std::vector<Gesture> builtInGestures() {
    using Place = Gesture::Place;
    return {
        {Place::Viewport, QObject::tr("Wheel"), QObject::tr("Zoom about the pointer")},
        {Place::Viewport, QObject::tr("Right or middle drag, or Space and drag"), QObject::tr("Pan")},
        {Place::Viewport, QObject::tr("Right click"), QObject::tr("Open the menu for what is there")},
        {Place::Viewport, QObject::tr("Drop a file"), QObject::tr("Open a scene, or add an image")},
        {Place::Viewport, QObject::tr("Ctrl while dragging"), QObject::tr("Reverse snapping")},
        {Place::Viewport, QObject::tr("Shift while dragging"), QObject::tr("Hold the direction, or the proportions")},
        {Place::Viewport, QObject::tr("Digits, then Enter"),
         QObject::tr("Set the size, distance, angle or factor of a drag exactly")},
        {Place::Viewport, QObject::tr("Esc"), QObject::tr("Abandon the drag, or clear the selection")},
        {Place::Drawing, QObject::tr("Drag"), QObject::tr("Draw a box, a circle, a capsule or an edge")},
        {Place::Drawing, QObject::tr("Click, or drag"),
         QObject::tr("Add a point to a polygon or a chain, or draw it freehand")},
        {Place::Drawing, QObject::tr("Enter"), QObject::tr("Finish the outline")},
        {Place::Drawing, QObject::tr("Click the first point"),
         QObject::tr("Close the outline; with Shift a loop holds things in")},
        {Place::Drawing, QObject::tr("Backspace, right click"), QObject::tr("Take back the last point")},
        {Place::Drawing, QObject::tr("Alt"), QObject::tr("Add the shape to the selected body")},
        {Place::Selecting, QObject::tr("Click"), QObject::tr("Select; again, to reach what lies beneath")},
        {Place::Selecting, QObject::tr("Shift-click, Ctrl-click"),
         QObject::tr("Add to the selection, or take from it")},
        {Place::Selecting, QObject::tr("Drag from empty space"), QObject::tr("Select what a rubber band touches")},
        {Place::Selecting, QObject::tr("Drag the selection"),
         QObject::tr("Move, or by the knob turn, or by a handle resize")},
        {Place::Selecting, QObject::tr("Arrows"), QObject::tr("Nudge by a grid step; with Shift, by ten")},
        {Place::Selecting, QObject::tr("Double-click a shape"), QObject::tr("Edit a shape's points")},
        {Place::Selecting, QObject::tr("Double-click an instance"), QObject::tr("Go inside it")},
        {Place::Selecting, QObject::tr("Double-click an edge"), QObject::tr("Insert a point")},
        {Place::Selecting, QObject::tr("Alt-drag an anchor"), QObject::tr("Part a joint's two anchors")},
        {Place::Playing, QObject::tr("Click"), QObject::tr("Select a body or a joint")},
        {Place::Playing, QObject::tr("Drag"), QObject::tr("Pull a body with a mouse joint")},
        {Place::Playing, QObject::tr("Shift-drag"), QObject::tr("Aim a bomb, and let go to throw it")},
        {Place::Matrix, QObject::tr("Click, or drag"), QObject::tr("Tick or untick pairs")},
        {Place::Matrix, QObject::tr("Arrows, then Space"), QObject::tr("Go to a pair, and tick or untick it")},
        {Place::Matrix, QObject::tr("Double-click a name"), QObject::tr("Rename a category, or edit a preset")},
        {Place::Matrix, QObject::tr("Drag a name"), QObject::tr("Reorder the categories")},
        {Place::Matrix, QObject::tr("Right click"), QObject::tr("Open a row's menu")},
        {Place::Panels, QObject::tr("Tab, Shift+Tab"), QObject::tr("Go to the next or the previous control")},
        {Place::Panels, QObject::tr("Esc"), QObject::tr("Take back what was typed, or return to the scene")},
        {Place::Panels, QObject::tr("Enter in a field"), QObject::tr("Keep what was typed, and return to the scene")},
        {Place::Panels, QObject::tr("Up, Down"),
         QObject::tr("Step a number; ten times as far with Shift, a tenth with Ctrl")},
        {Place::Panels, QObject::tr("Enter"), QObject::tr("Go to the problem, the contact or the scene of a row")},
        {Place::Panels, QObject::tr("Drag in the outline"), QObject::tr("Reorder the items, or put them on a layer")},
        {Place::Panels, QObject::tr("Drag a number's label"),
         QObject::tr("Change the number; for x and y, sideways or up and down")},
        {Place::Panels, QObject::tr("*1.2 or +=3 in a number's field"),
         QObject::tr("Change the number of each selected item")},
        {Place::Panels, QObject::tr("Click a prefab, then drag in the scene"), QObject::tr("Stamp many instances")},
    };
}

QString titleOf(Gesture::Place place) {
    switch (place) {
        case Gesture::Place::Viewport: return QObject::tr("In the viewport");
        case Gesture::Place::Drawing: return QObject::tr("Drawing");
        case Gesture::Place::Selecting: return QObject::tr("Selecting");
        case Gesture::Place::Playing: return QObject::tr("While playing, unless the scene binds the key");
        case Gesture::Place::Matrix: return QObject::tr("In the collision matrix");
        case Gesture::Place::Panels: return QObject::tr("In the panels");
    }
    return {};
}

}  // namespace b2scene::editor
