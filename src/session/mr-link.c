#include "mr-link.h"

G_DEFINE_QUARK (mr_link_error, mr_link_error)
G_DEFINE_INTERFACE (MrLink, mr_link, G_TYPE_OBJECT)

static guint changed_signal;

static void
mr_link_default_init (MrLinkInterface *interface)
{
  changed_signal = g_signal_new ("changed", MR_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

MrReply *
mr_reply_new (void)
{
  return g_new0 (MrReply, 1);
}

void
mr_reply_free (MrReply *self)
{
  g_clear_pointer (&self->refusal.ruling, mr_ruling_unref);
  g_clear_pointer (&self->hint, mr_hint_free);
  g_free (self);
}

void
mr_reply_return (MrReply *self, GTask *task)
{
  g_task_return_pointer (task, self, (GDestroyNotify) mr_reply_free);
}

MrView *
mr_link_get_view (MrLink *self)
{
  return MR_LINK_GET_IFACE (self)->get_view (self);
}

MrReferee *
mr_link_get_referee (MrLink *self)
{
  return MR_LINK_GET_IFACE (self)->get_referee (self);
}

MrMatch *
mr_link_get_record (MrLink *self)
{
  return MR_LINK_GET_IFACE (self)->get_record (self);
}

const char *
mr_link_get_problem (MrLink *self)
{
  MrLinkInterface *interface = MR_LINK_GET_IFACE (self);

  return interface->get_problem != NULL ? interface->get_problem (self) : NULL;
}

void
mr_link_send (MrLink *self,
              const MrRequest *request,
              GCancellable *cancellable,
              GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, mr_link_send);
  MR_LINK_GET_IFACE (self)->send (self, request, task);
}

MrReply *
mr_link_send_finish (MrLink *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

JsonNode *
mr_link_get_board (MrLink *self)
{
  return MR_LINK_GET_IFACE (self)->get_board (self);
}

void
mr_link_keep_board (MrLink *self, JsonNode *board)
{
  MR_LINK_GET_IFACE (self)->keep_board (self, board);
}

void
mr_link_emit_changed (MrLink *self)
{
  g_signal_emit (self, changed_signal, 0);
}
