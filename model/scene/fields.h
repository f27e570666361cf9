#pragma once

#include "model/scene/body.h"
#include "model/scene/collision.h"
#include "model/scene/field.h"
#include "model/scene/instance.h"
#include "model/scene/joint.h"
#include "model/scene/settings.h"

namespace b2scene {

template <>
const Table<Settings>& tableOf();
template <>
const Table<Control>& tableOf();
template <>
const Table<Rule>& tableOf();
template <>
const Table<LevelTest>& tableOf();
template <>
const Table<KeyHold>& tableOf();
template <>
const Table<Expectation>& tableOf();
template <>
const Table<Image>& tableOf();

template <>
const Table<Body>& tableOf();
template <>
const Table<Fixture>& tableOf();
template <>
const Table<Joint>& tableOf();
template <>
const Table<Layer>& tableOf();
template <>
const Table<SceneInstance>& tableOf();
template <>
const Table<Category>& tableOf();
template <>
const Table<Preset>& tableOf();
template <>
const Table<Group>& tableOf();
template <>
const Table<Material>& tableOf();
template <>
const Table<Collision>& tableOf();
template <>
const Table<Export>& tableOf();

}  // namespace b2scene
