#include "value_sink.h"

#include "containers.h"
#include "scopes.h"

// A wider container is not worth keeping as a row.
enum { MAX_ROW_SLOTS = 128 };

static ALWAYS_INLINE bool keep_up(ValueSink *self) {
  Frame *frame = innermost(self);
  if (UNLIKELY(slot_count(self) - frame->first_slot >= BATCH_SLOTS) && !build_batch(self, frame))
    return false;
  return !UNLIKELY(self->made >= VALUES_PER_SCOPE) || renew_scope(self);
}

static ALWAYS_INLINE bool is_number(const Item *item) {
  return item->kind == ITEM_NUMBER || item->kind == ITEM_NOT_FINITE;
}

static bool push_items(ValueSink *self, const Item *item, size_t count) {
  if (!buffer_reserve(&self->slots, count * sizeof(Slot)) ||
      !buffer_reserve(&self->keys, count * sizeof(Item)))
    return false;
  Slot *slot = (Slot *)buffer_end(&self->slots);
  Item *key = (Item *)buffer_end(&self->keys);
  for (const Item *end = item + count; item < end; item++) {
    if (is_number(item)) {
      *slot++ = (Slot){NULL, item->number};
    } else if (item->kind == ITEM_KEY) {
      *key++ = *item;
    } else {
      slot->handle = item->kind == ITEM_STRING   ? make_string(self, item)
                     : item->kind == ITEM_BIGINT ? js_bigint(self->js, item)
                                                 : make_constant(self, item->kind);
      if (!(slot++)->handle)
        return false;
    }
  }
  buffer_set_end(&self->slots, slot);
  buffer_set_end(&self->keys, key);
  return true;
}

// Copies the items to the shared array for as long as they are numbers.
static bool share_items(ValueSink *self, const Item *items, size_t count) {
  double *numbers = self->js->numbers + self->shared_count;
  for (size_t i = 0; i < count; i++) {
    if (items[i].kind != ITEM_NUMBER)
      return false;
    numbers[i] = items[i].number;
  }
  return true;
}

// Long runs of numbers collect in the shared array. Anything else has to build them first.
static bool build_shared(ValueSink *self) {
  size_t count = self->shared_count;
  if (!UNLIKELY(count))
    return true;
  self->shared_count = 0;
  return append_batch(self, innermost(self), make_numbers(self, count));
}

static bool has_waiting_slots(const ValueSink *self) {
  return slot_count(self) > innermost(self)->first_slot;
}

static bool add(Sink *sink, const Item *items, size_t count) {
  ValueSink *self = (ValueSink *)sink;
  if ((count > MAX_ROW_SLOTS || self->shared_count) && !has_waiting_slots(self) &&
      share_items(self, items, count)) {
    self->shared_count += count;
    return self->shared_count + RUN_CAPACITY <= self->js->number_capacity ||
           (build_shared(self) && keep_up(self));
  }
  return build_shared(self) && push_items(self, items, count) && keep_up(self);
}

static bool open_container(Sink *sink, Container container, const Item *struct_name) {
  ValueSink *self = (ValueSink *)sink;
  Frame *frame = build_shared(self) ? buffer_push(&self->frames, sizeof(Frame)) : NULL;
  if (!frame)
    return false;
  *frame =
      (Frame){.container = container, .first_slot = slot_count(self), .first_key = key_count(self)};
  return !struct_name || buffer_append(&self->keys, struct_name, sizeof(Item));
}

// Whether the innermost frame is an array or struct whose slots before `end` are all rows.
static bool takes_rows(const ValueSink *self, size_t end) {
  const Frame *frame = innermost(self);
  return frame->container != CONTAINER_OBJECT && frame != (Frame *)self->frames.data &&
         end == first_loose_slot(frame);
}

// Leaves a finished container's slots where they are, as one more row of its parent, if it can.
static bool wait_as_row(ValueSink *self, const Frame *frame, Shape *shape, size_t width) {
  Frame *parent = innermost(self);
  if (!takes_rows(self, frame->first_slot) || width == 0 || width > MAX_ROW_SLOTS ||
      (parent->row_count && (parent->row_shape != shape || parent->row_width != width)))
    return false;
  parent->row_count++;
  parent->row_width = width;
  parent->row_shape = shape;
  return true;
}

static bool push_handle(ValueSink *self, napi_value handle) {
  self->made++;
  return handle && buffer_append(&self->slots, &(Slot){handle, 0}, sizeof(Slot));
}

static bool close_container(Sink *sink, Container container) {
  ValueSink *self = (ValueSink *)sink;
  if (!build_shared(self))
    return false;
  Frame *frame = innermost(self);
  self->frames.length -= sizeof(Frame);

  size_t count = slot_count(self) - frame->first_slot;
  bool all_loose = !frame->built && !frame->row_count;
  Shape *shape = NULL;
  if (all_loose && container != CONTAINER_ARRAY)
    shape = shapes_find(&self->shapes, self->js, key_at(self, frame->first_key),
                        key_count(self) - frame->first_key, count);

  bool can_be_row = shape || (all_loose && container == CONTAINER_ARRAY);
  if (!can_be_row || !wait_as_row(self, frame, shape, count)) {
    napi_value made = make_container(self, frame, shape, count);
    self->slots.length = frame->first_slot * sizeof(Slot);
    if (!push_handle(self, made))
      return false;
  }
  self->keys.length = frame->first_key * sizeof(Item);
  return keep_up(self);
}

static bool add_rows(Sink *sink, Rows rows) {
  ValueSink *self = (ValueSink *)sink;
  if (!build_shared(self))
    return false;

  // With nothing to wait beside, numbers go straight to their factory.
  if (!rows.struct_name && rows.count == rows.width && !takes_rows(self, slot_count(self)) &&
      share_items(self, rows.items, rows.count))
    return push_handle(self, make_numbers(self, rows.count)) && keep_up(self);
  if (!rows.struct_name && rows.count > rows.width && rows.count > MAX_ROW_SLOTS &&
      !has_waiting_slots(self) && share_items(self, rows.items, rows.count))
    return append_batch(self, innermost(self),
                        make_number_rows(self, rows.width, rows.count / rows.width)) &&
           keep_up(self);

  // Once one of them waits as a row, the rest can follow it together.
  while (rows.count) {
    if (!sink_add_rows_singly(sink, (Rows){rows.struct_name, rows.items, rows.width, rows.width}))
      return false;
    rows.items += rows.width;
    rows.count -= rows.width;
    if (rows.count && innermost(self)->row_count && takes_rows(self, slot_count(self))) {
      innermost(self)->row_count += rows.count / rows.width;
      return push_items(self, rows.items, rows.count) && keep_up(self);
    }
  }
  return true;
}

static void restart(Sink *sink) {
  ValueSink *self = (ValueSink *)sink;
  self->slots.length = self->text_start;
  self->keys.length = self->shared_count = 0;
  self->frames.length = sizeof(Frame);
}

bool value_sink_start(ValueSink *values, Js *js, DecimalReader *to_double) {
  values->sink = (Sink){open_container, add, close_container, add_rows, restart, to_double};
  values->js = js;
  values->parked = NULL;
  values->text_start = values->shared_count = values->scope_count = 0;
  forget_handles(values);
  return js->number_capacity >= MAX_BATCH_SLOTS && buffer_reserve(&values->slots, 0) &&
         buffer_reserve(&values->keys, 0) && open_container(&values->sink, CONTAINER_ARRAY, NULL);
}

bool value_sink_end_text(ValueSink *values) {
  // Early, so that no batch is built in the middle of a text, where restart() could not undo it.
  bool ok = slot_count(values) < BATCH_SLOTS / 2 || build_batch(values, innermost(values));
  values->text_start = values->slots.length;
  return ok;
}

bool value_sink_gather_texts(ValueSink *values) {
  return push_handle(values, make_container(values, innermost(values), NULL, 0));
}

napi_value value_sink_finish(ValueSink *values, bool complete) {
  if (values->scope)
    complete = leave_scope(values, complete);
  napi_value value = complete ? handle_of(values, slot_at(values, 0)) : NULL;
  buffer_recycle(&values->slots);
  buffer_recycle(&values->frames);
  buffer_recycle(&values->keys);
  shapes_make_room(&values->shapes, values->js);
  return value;
}

void value_sink_free(ValueSink *values, Js *js) {
  shapes_clear(&values->shapes, js);
  buffer_free(&values->slots);
  buffer_free(&values->frames);
  buffer_free(&values->keys);
}
