#include "containers.h"

// Copies the slots to the shared array for as long as they are numbers.
static bool share_numbers(ValueSink *self, const Slot *slots, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (slots[i].handle)
      return false;
    self->js->numbers[i] = slots[i].number;
  }
  return true;
}

// Calls the factory with the slots as its arguments, after `width` unless that is 0.
static napi_value call_with_slots(ValueSink *self, Kept *factory, size_t width, const Slot *slots,
                                  size_t count) {
  napi_value arguments[1 + MAX_BATCH_SLOTS], *next = arguments;
  if (width && !(*next++ = js_number(self->js, (double)width)))
    return NULL;
  for (size_t i = 0; i < count; i++)
    if (!(*next++ = handle_of(self, &slots[i])))
      return NULL;
  self->made += count;
  return js_call(self->js, factory, (size_t)(next - arguments), arguments);
}

napi_value make_numbers(ValueSink *self, size_t count) {
  self->made += 1 + count / 8;
  return JS_MAKE(self->js, numbers, js_number(self->js, (double)count));
}

napi_value make_number_rows(ValueSink *self, size_t width, size_t row_count) {
  Js *js = self->js;
  self->made += row_count;
  return JS_MAKE(js, numberRows, js_number(js, (double)width), js_number(js, (double)row_count));
}

static napi_value make_array(ValueSink *self, const Slot *slots, size_t count) {
  Js *js = self->js;
  napi_value empty;
  if (count == 0)
    return js_checked(napi_create_array(js->env, &empty), &empty);
  if (share_numbers(self, slots, count))
    return make_numbers(self, count);
  return call_with_slots(self, &js->factories[FACTORY_array], 0, slots, count);
}

static napi_value make_rows(ValueSink *self, const Frame *frame) {
  Js *js = self->js;
  const Slot *slots = slot_at(self, frame->first_slot);
  size_t count = frame->row_count * frame->row_width;
  if (!frame->row_shape && share_numbers(self, slots, count))
    return make_number_rows(self, frame->row_width, frame->row_count);
  Shape *shape = frame->row_shape ? frame->row_shape
                                  : shapes_find(&self->shapes, js, NULL, 0, frame->row_width);
  Kept *factory = shape ? &shape->rows : &js->factories[FACTORY_rows];
  return call_with_slots(self, factory, frame->row_width, slots, count);
}

bool append_batch(ValueSink *self, Frame *frame, napi_value batch) {
  if (frame->batch_count == 0)
    frame->built = batch;
  else if (frame->batch_count == 1)
    frame->built = JS_MAKE(self->js, array, frame->built, batch);
  else if (napi_set_element(self->js->env, frame->built, frame->batch_count, batch) != napi_ok)
    return false;
  frame->batch_count++;
  return frame->built;
}

static bool build_elements(ValueSink *self, Frame *frame) {
  size_t first_loose = first_loose_slot(frame), loose = slot_count(self) - first_loose;
  if (frame->row_count && !append_batch(self, frame, make_rows(self, frame)))
    return false;
  frame->row_count = 0;
  return (frame->built && !loose) ||
         append_batch(self, frame, make_array(self, slot_at(self, first_loose), loose));
}

static bool build_members(ValueSink *self, Frame *frame) {
  napi_value arguments[1 + 2 * MAX_BATCH_SLOTS];
  size_t count = slot_count(self) - frame->first_slot;
  Item *keys = key_at(self, frame->first_key);
  arguments[0] = frame->built ? frame->built : make_constant(self, ITEM_NULL);
  for (size_t i = 0; i < count; i++) {
    arguments[1 + 2 * i] = make_string(self, &keys[i]);
    arguments[2 + 2 * i] = handle_of(self, slot_at(self, frame->first_slot + i));
  }
  self->made += 2 * count;
  frame->built = js_make(self->js, FACTORY_members, 1 + 2 * count, arguments);

  // One more key may be waiting for its value.
  size_t waiting = key_count(self) - frame->first_key - count;
  if (waiting)
    keys[0] = keys[count];
  self->keys.length = (frame->first_key + waiting) * sizeof(Item);
  return frame->built;
}

bool build_batch(ValueSink *self, Frame *frame) {
  bool ok = frame->container == CONTAINER_OBJECT ? build_members(self, frame)
                                                 : build_elements(self, frame);
  self->slots.length = frame->first_slot * sizeof(Slot);
  return ok;
}

napi_value make_container(ValueSink *self, Frame *frame, Shape *shape, size_t count) {
  if (shape)
    return call_with_slots(self, &shape->one, 0, slot_at(self, frame->first_slot), count);
  if (!build_batch(self, frame))
    return NULL;
  napi_value built = frame->batch_count > 1 ? JS_MAKE(self->js, join, frame->built) : frame->built;
  if (frame->container != CONTAINER_STRUCT)
    return built;
  return JS_MAKE(self->js, struct, make_string(self, key_at(self, frame->first_key)), built);
}
