// All of Karat. Start with game.hpp.
#pragma once

#include <karat/animation.hpp>
#include <karat/assets.hpp>
#include <karat/columns.hpp>
#include <karat/config.hpp>
#include <karat/draw.hpp>
#include <karat/error.hpp>
#include <karat/files.hpp>
#include <karat/game.hpp>
#include <karat/graphics.hpp>
#include <karat/image.hpp>
#include <karat/input.hpp>
#include <karat/materials.hpp>
#include <karat/math.hpp>
#include <karat/noise.hpp>
#include <karat/particles.hpp>
#include <karat/random.hpp>
#include <karat/reload.hpp>
#include <karat/schedule.hpp>
#include <karat/sheets.hpp>
#include <karat/sprite.hpp>
#include <karat/tilemap.hpp>
#include <karat/time.hpp>
#include <karat/timer.hpp>
#include <karat/window.hpp>
#include <karat/world.hpp>
