// Factories for the containers that keep coming back, so that their keys or names are not made
// again each time. A shape is a sequence of keys, a struct's name and width, or a tuple's width.
#ifndef STEVE_SHAPES_H
#define STEVE_SHAPES_H

#include "js.h"

enum {
  MAX_SHAPE_WIDTH = 128,
  SHAPE_SLOTS = 2048,
  SIGHTING_SLOTS = 4096,
};

typedef struct {
  Kept one;     // (...values) => object
  Kept rows;    // (width, ...values) => objects
  size_t width; // how many values
  size_t key_count;
  Item keys[]; // and then their bytes
} Shape;

// Keys are untrusted, so everything here is bounded: the tables, the probes and a shape's size.
typedef struct {
  size_t count;
  unsigned doublings; // of the sightings that a shape needs
  struct {
    uint64_t hash;
    Shape *shape;
  } known[SHAPE_SLOTS];
  struct {
    uint32_t hash, count;
  } sightings[SIGHTING_SLOTS];
} Shapes;

// The shape of an object with these keys, of a struct if the one item is an ITEM_STRING, or of
// an array if there are none.
// NULL until it has been seen often, and whenever it cannot be kept.
Shape *shapes_find(Shapes *shapes, Js *js, const Item *keys, size_t count, size_t width);

// Shapes in use are never dropped, so room is made only between texts.
void shapes_make_room(Shapes *shapes, Js *js);

void shapes_clear(Shapes *shapes, Js *js);

#endif
