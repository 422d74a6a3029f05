#include "value_sink.h"

#include "item_identity.h"
#include "run.h"

enum {
  // A container is built in batches of about this many slots: arguments go on JavaScript's stack.
  BATCH_SLOTS = 1024,
  MAX_ROW_SLOTS = 128,
  MAX_BATCH_SLOTS = BATCH_SLOTS + RUN_CAPACITY,
  MAX_RECENT_LENGTH = 16,
  VALUES_PER_SCOPE = 32768,
  SCOPES_BEFORE_CHECKING_HEAP = 8,
};

static Slot *slot_at(const ValueSink *self, size_t index) {
  return (Slot *)self->slots.data + index;
}
static size_t slot_count(const ValueSink *self) { return self->slots.length / sizeof(Slot); }
static Item *key_at(const ValueSink *self, size_t index) { return (Item *)self->keys.data + index; }
static size_t key_count(const ValueSink *self) { return self->keys.length / sizeof(Item); }
static Frame *innermost(const ValueSink *self) { return (Frame *)buffer_end(&self->frames) - 1; }

static size_t first_loose_slot(const Frame *frame) {
  return frame->first_slot + frame->row_count * frame->row_width;
}

// Scalars

// Short strings tend to recur, and finding one again is much cheaper than making it.
static ALWAYS_INLINE napi_value make_string(ValueSink *self, const Item *item) {
  if (item->length > MAX_RECENT_LENGTH)
    return js_string(self->js, item);
  RecentString *recent = &self->recent[(item_hash(item) >> 48) % RECENT_STRING_SLOTS];
  if (recent->scope != self->js->scope || !items_equal(&recent->item, item))
    *recent = (RecentString){*item, js_string(self->js, item), self->js->scope};
  return recent->handle;
}

static ALWAYS_INLINE napi_value make_constant(ValueSink *self, ItemKind kind) {
  napi_value *constant = &self->constants[kind - ITEM_TRUE];
  if (!*constant)
    *constant = kind == ITEM_NULL ? js_null(self->js) : js_boolean(self->js, kind == ITEM_TRUE);
  return *constant;
}

static ALWAYS_INLINE napi_value handle_of(ValueSink *self, const Slot *slot) {
  return slot->handle ? slot->handle : js_number(self->js, slot->number);
}

// Containers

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

static napi_value make_numbers(ValueSink *self, size_t count) {
  self->made += 1 + count / 8;
  return JS_MAKE(self->js, numbers, js_number(self->js, (double)count));
}

static napi_value make_number_rows(ValueSink *self, size_t width, size_t row_count) {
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

static bool append_batch(ValueSink *self, Frame *frame, napi_value batch) {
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

// Moves everything that waits in the innermost frame into frame->built.
static bool build(ValueSink *self, Frame *frame) {
  bool ok = frame->container == CONTAINER_OBJECT ? build_members(self, frame)
                                                 : build_elements(self, frame);
  self->slots.length = frame->first_slot * sizeof(Slot);
  return ok;
}

// Handle scopes

static void forget_handles(ValueSink *self) {
  self->js->scope++;
  self->made = 0;
  memset(self->constants, 0, sizeof self->constants);
}

static bool carry(ValueSink *self, napi_value *handle, uint32_t *index, bool parking) {
  napi_env env = self->js->env;
  return !*handle || (parking ? napi_set_element(env, self->parked, (*index)++, *handle)
                              : napi_get_element(env, self->parked, (*index)++, handle)) == napi_ok;
}

static bool carry_live_handles(ValueSink *self, bool parking) {
  uint32_t index = 0;
  for (size_t i = 0; i < slot_count(self); i++)
    if (!carry(self, &slot_at(self, i)->handle, &index, parking))
      return false;
  for (Frame *frame = (Frame *)self->frames.data; frame <= innermost(self); frame++)
    if (!carry(self, &frame->built, &index, parking))
      return false;
  return true;
}

static void close_scope(ValueSink *self) {
  napi_close_handle_scope(self->js->env, self->scope);
  self->scope = NULL;
  forget_handles(self);
}

// Every garbage collection visits every handle, so one scope for a long text would be quadratic.
static NEVER_INLINE bool renew_scope(ValueSink *self) {
  napi_env env = self->js->env;
  size_t live = slot_count(self) + self->frames.length / sizeof(Frame);
  if (self->made < 16 * live)
    return true;
  if (++self->scope_count >= SCOPES_BEFORE_CHECKING_HEAP &&
      !JS_MAKE(self->js, checkHeap, js_number(self->js, 0)))
    return false;
  if ((!self->parked && napi_create_array(env, &self->parked) != napi_ok) ||
      !carry_live_handles(self, true))
    return false;
  if (self->scope)
    close_scope(self);
  self->made = 0;
  return napi_open_handle_scope(env, &self->scope) == napi_ok && carry_live_handles(self, false);
}

// The sink

static ALWAYS_INLINE bool keep_up(ValueSink *self) {
  Frame *frame = innermost(self);
  if (UNLIKELY(slot_count(self) - frame->first_slot >= BATCH_SLOTS) && !build(self, frame))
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

// Like share_numbers(), for numbers that have no need to wait in slots.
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

static napi_value make_container(ValueSink *self, Frame *frame, Shape *shape, size_t count) {
  if (shape)
    return call_with_slots(self, &shape->one, 0, slot_at(self, frame->first_slot), count);
  if (!build(self, frame))
    return NULL;
  napi_value built = frame->batch_count > 1 ? JS_MAKE(self->js, join, frame->built) : frame->built;
  if (frame->container != CONTAINER_STRUCT)
    return built;
  return JS_MAKE(self->js, struct, make_string(self, key_at(self, frame->first_key)), built);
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
  bool ok = slot_count(values) < BATCH_SLOTS / 2 || build(values, innermost(values));
  values->text_start = values->slots.length;
  return ok;
}

bool value_sink_gather_texts(ValueSink *values) {
  return push_handle(values, make_container(values, innermost(values), NULL, 0));
}

napi_value value_sink_finish(ValueSink *values, bool complete) {
  if (values->scope) {
    complete = complete && carry_live_handles(values, true);
    close_scope(values);
    complete = complete && carry_live_handles(values, false);
  }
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
