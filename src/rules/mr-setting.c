/**
 * MrSetting:
 *
 * One of a plugin's properties, as the editor and rules files see it. The property's nick and blurb
 * are its title and description; an enum value's nick is what files hold, and its name is its title.
 */

#include "config.h"

#include "mr-error.h"
#include "mr-number.h"
#include "mr-plugin-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

struct _MrSetting
{
  GObject parent_instance;

  GParamSpec *pspec;
  char *domain;
  MrSettingKind kind;
  GVariant *default_value;
  int minimum;
  int maximum;
  char **choices;
  char **choice_titles;
  gboolean by_seat;
};

G_DEFINE_FINAL_TYPE (MrSetting, mr_setting, G_TYPE_OBJECT)
G_DEFINE_QUARK (MrSettingLowest, mr_setting_lowest)

static GQuark
choices_quark (void)
{
  return g_quark_from_static_string ("MrSettingChoices");
}

static GQuark
choice_titles_quark (void)
{
  return g_quark_from_static_string ("MrSettingChoiceTitles");
}

/* A GType is a pointer, so GLib's own tests would follow a stray number. */
static gboolean
descends_from (GType type, GType ancestor)
{
  g_autofree GType *children = g_type_children (ancestor, NULL);

  for (const GType *child = children; *child != G_TYPE_INVALID; child++)
    if (*child == type || descends_from (type, *child))
      return TRUE;
  return FALSE;
}

/**
 * mr_rule_type_set_choices:
 * @type: a plugin's type
 * @key: one of its string properties
 * @choices: (array zero-terminated=1): the values that it takes, as files hold them
 * @titles: (array zero-terminated=1): an untranslated title for each
 *
 * Makes a text setting a choice, for languages that cannot define an enum type. Python plugins
 * have `Meldrack.Choice`, which calls this.
 *
 * Since: 1.1
 */
void
mr_rule_type_set_choices (GType type,
                          const char *key,
                          const char *const *choices,
                          const char *const *titles)
{
  g_return_if_fail (key != NULL);
  g_return_if_fail (choices != NULL);
  g_return_if_fail (titles != NULL);
  g_return_if_fail (descends_from (type, G_TYPE_OBJECT) && g_type_is_a (type, MR_TYPE_RULE));
  g_return_if_fail (choices[0] != NULL
                    && g_strv_length ((char **) choices) == g_strv_length ((char **) titles));

  g_autoptr (GTypeClass) klass = g_type_class_ref (type);
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_CLASS (klass), key);

  g_return_if_fail (G_IS_PARAM_SPEC_STRING (pspec));

  g_param_spec_set_qdata_full (pspec, choices_quark (), g_strdupv ((char **) choices),
                               (GDestroyNotify) g_strfreev);
  g_param_spec_set_qdata_full (pspec, choice_titles_quark (), g_strdupv ((char **) titles),
                               (GDestroyNotify) g_strfreev);
}

static void
mr_setting_finalize (GObject *object)
{
  MrSetting *self = MR_SETTING (object);

  g_param_spec_unref (self->pspec);
  g_free (self->domain);
  g_clear_pointer (&self->default_value, g_variant_unref);
  g_strfreev (self->choices);
  g_strfreev (self->choice_titles);
  G_OBJECT_CLASS (mr_setting_parent_class)->finalize (object);
}

static void
mr_setting_class_init (MrSettingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_setting_finalize;
}

static void
mr_setting_init (MrSetting *self)
{
}

static GVariant *
read_number (MrSetting *self, gint64 minimum, gint64 maximum, gint64 value)
{
  self->kind = MR_SETTING_NUMBER;
  self->minimum = MIN (minimum, G_MAXINT);
  self->maximum = MIN (maximum, G_MAXINT);
  return g_variant_new_int32 (MIN (value, G_MAXINT));
}

static GVariant *
read_choice (MrSetting *self, const GParamSpecEnum *pspec)
{
  GEnumClass *choices = pspec->enum_class;

  self->kind = MR_SETTING_CHOICE;
  self->choices = g_new0 (char *, choices->n_values + 1);
  self->choice_titles = g_new0 (char *, choices->n_values + 1);
  for (guint i = 0; i < choices->n_values; i++)
    {
      self->choices[i] = g_strdup (choices->values[i].value_nick);
      self->choice_titles[i] = g_strdup (choices->values[i].value_name);
    }
  return g_variant_new_string (g_enum_get_value (choices, pspec->default_value)->value_nick);
}

/* Returns the default, or NULL for a type that cannot be a setting. */
static GVariant *
read_declaration (MrSetting *self, GParamSpec *pspec)
{
  if (G_IS_PARAM_SPEC_INT (pspec))
    {
      const GParamSpecInt *number = G_PARAM_SPEC_INT (pspec);

      return read_number (self, number->minimum, number->maximum, number->default_value);
    }
  if (G_IS_PARAM_SPEC_UINT (pspec))
    {
      const GParamSpecUInt *number = G_PARAM_SPEC_UINT (pspec);

      return read_number (self, number->minimum, number->maximum, number->default_value);
    }
  if (G_IS_PARAM_SPEC_ENUM (pspec))
    return read_choice (self, G_PARAM_SPEC_ENUM (pspec));
  if (G_IS_PARAM_SPEC_BOOLEAN (pspec))
    {
      self->kind = MR_SETTING_SWITCH;
      return g_variant_new_boolean (G_PARAM_SPEC_BOOLEAN (pspec)->default_value);
    }
  if (G_IS_PARAM_SPEC_STRING (pspec))
    {
      const char *text = G_PARAM_SPEC_STRING (pspec)->default_value;

      self->choices = g_strdupv (g_param_spec_get_qdata (pspec, choices_quark ()));
      self->choice_titles = g_strdupv (g_param_spec_get_qdata (pspec, choice_titles_quark ()));
      self->kind = self->choices != NULL ? MR_SETTING_CHOICE : MR_SETTING_TEXT;
      if (self->choices != NULL
          && (text == NULL || !g_strv_contains ((const char *const *) self->choices, text)))
        text = self->choices[0];
      return g_variant_new_take_string (g_utf8_make_valid (text != NULL ? text : "", -1));
    }
  return NULL;
}

MrSetting *
mr_setting_new (GParamSpec *pspec, const char *domain, gboolean by_seat)
{
  g_autoptr (MrSetting) self = g_object_new (MR_TYPE_SETTING, NULL);
  GVariant *default_value = read_declaration (self, pspec);

  self->pspec = g_param_spec_ref (pspec);
  self->domain = g_strdup (domain);
  self->by_seat = by_seat;
  if (default_value == NULL)
    return NULL;
  self->default_value = g_variant_ref_sink (default_value);
  return g_steal_pointer (&self);
}

void
mr_setting_apply (MrSetting *self, GObject *rule, GVariant *value)
{
  const char *key = mr_setting_get_key (self);

  if (self->kind == MR_SETTING_NUMBER)
    g_object_set (rule, key, g_variant_get_int32 (value), NULL);
  else if (self->kind == MR_SETTING_SWITCH)
    g_object_set (rule, key, g_variant_get_boolean (value), NULL);
  else if (G_IS_PARAM_SPEC_STRING (self->pspec))
    g_object_set (rule, key, g_variant_get_string (value, NULL), NULL);
  else
    g_object_set (rule, key,
                  g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (self->pspec)->enum_class,
                                            g_variant_get_string (value, NULL))
                      ->value,
                  NULL);
}

static const char *
translate (MrSetting *self, const char *text)
{
  return text == NULL || *text == '\0' ? "" : g_dgettext (self->domain, text);
}

/**
 * mr_setting_get_key:
 * @self: a setting
 *
 * Returns: its name in rules files
 */
const char *
mr_setting_get_key (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return g_param_spec_get_name (self->pspec);
}

/**
 * mr_setting_get_title:
 * @self: a setting
 *
 * Returns: its translated title
 */
const char *
mr_setting_get_title (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  const char *title = translate (self, g_param_spec_get_nick (self->pspec));

  return *title != '\0' ? title : mr_setting_get_key (self);
}

/**
 * mr_setting_get_description:
 * @self: a setting
 *
 * Returns: a translated explanation, which may be empty
 */
const char *
mr_setting_get_description (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return translate (self, g_param_spec_get_blurb (self->pspec));
}

/**
 * mr_setting_get_kind:
 * @self: a setting
 *
 * Returns: what kind of value it holds
 */
MrSettingKind
mr_setting_get_kind (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), 0);

  return self->kind;
}

/**
 * mr_setting_get_default:
 * @self: a setting
 *
 * Returns: (transfer none): its value where rules give none
 */
GVariant *
mr_setting_get_default (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return self->default_value;
}

/**
 * mr_setting_get_minimum:
 * @self: a setting
 *
 * Returns: for a number, the lowest that it takes
 */
int
mr_setting_get_minimum (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), 0);

  return self->minimum;
}

/**
 * mr_setting_get_maximum:
 * @self: a setting
 *
 * Returns: for a number, the highest that it takes
 */
int
mr_setting_get_maximum (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), 0);

  return self->maximum;
}

/**
 * mr_setting_get_choices:
 * @self: a setting
 *
 * Returns: (transfer none) (array zero-terminated=1) (nullable): the values of a choice
 */
const char *const *
mr_setting_get_choices (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return (const char *const *) self->choices;
}

/**
 * mr_setting_get_choice_title:
 * @self: a setting
 * @choice: one of its choices
 *
 * Returns: the translated title of @choice
 */
const char *
mr_setting_get_choice_title (MrSetting *self, const char *choice)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);
  g_return_val_if_fail (choice != NULL, NULL);
  g_return_val_if_fail (self->kind == MR_SETTING_CHOICE, choice);

  for (guint i = 0; self->choices[i] != NULL; i++)
    if (g_str_equal (self->choices[i], choice))
      return translate (self, self->choice_titles[i]);
  return choice;
}

/**
 * mr_setting_is_by_seat:
 * @self: a setting
 *
 * Returns: whether each seat may have a value of its own, by `X-Meldrack-By-Seat` in the descriptor
 *
 * Since: 1.1
 */
gboolean
mr_setting_is_by_seat (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), FALSE);

  return self->by_seat;
}

/**
 * mr_setting_get_lowest_positive:
 * @self: a setting
 *
 * Returns: for a number, the lowest value above 0 that it takes; usually 1
 *
 * Since: 1.1
 */
int
mr_setting_get_lowest_positive (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), 0);

  return MAX (1,
              GPOINTER_TO_INT (g_param_spec_get_qdata (self->pspec, mr_setting_lowest_quark ())));
}

static const char *
find_name (const char *const *names, const char *text)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (mr_names_match (names[i], text))
      return names[i];
  return NULL;
}

static GVariant *
parse_trimmed (MrSetting *self, const char *text)
{
  static const char *const yes[] = { "true", "yes", "on", "1", NULL };
  static const char *const no[] = { "false", "no", "off", "0", NULL };
  guint64 size = 0;

  if (self->kind == MR_SETTING_NUMBER
      && mr_parse_number (text + (*text == '-' || *text == '+'), 0, G_MAXUINT, &size))
    {
      gint64 number = *text == '-' ? -(gint64) size : (gint64) size;

      return number >= self->minimum && number <= self->maximum
                     && (number <= 0 || number >= mr_setting_get_lowest_positive (self))
                 ? g_variant_new_int32 (number)
                 : NULL;
    }
  if (self->kind == MR_SETTING_SWITCH && (find_name (yes, text) || find_name (no, text)))
    return g_variant_new_boolean (find_name (yes, text) != NULL);
  if (self->kind == MR_SETTING_CHOICE && find_name (mr_setting_get_choices (self), text))
    return g_variant_new_string (find_name (mr_setting_get_choices (self), text));
  return NULL;
}

static void
explain_bad_value (MrSetting *self, const char *text, GError **error)
{
  g_autofree char *quoted = mr_excerpt (text, -1);
  g_autofree char *choices = self->choices != NULL ? g_strjoinv (", ", self->choices) : NULL;
  const char *key = mr_setting_get_key (self);

  if (mr_setting_get_lowest_positive (self) > 1)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be 0, or a whole number from %2$d to %3$d, not “%4$s”."), key,
                 mr_setting_get_lowest_positive (self), self->maximum, quoted);
  else if (self->kind == MR_SETTING_NUMBER)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be a whole number from %2$d to %3$d, not “%4$s”."), key,
                 self->minimum, self->maximum, quoted);
  else if (self->kind == MR_SETTING_SWITCH)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 /* Translators: "true" and "false" are typed as they are in every language. */
                 _ ("“%1$s” must be true or false, not “%2$s”."), key, quoted);
  else if (mr_guess_name (text, mr_setting_get_choices (self)) == NULL)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES, _ ("“%1$s” must be one of %2$s, not “%3$s”."),
                 key, choices, quoted);
  else
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be one of %2$s, not “%3$s”. Did you mean “%4$s”?"), key, choices,
                 quoted, mr_guess_name (text, mr_setting_get_choices (self)));
}

/**
 * mr_setting_parse:
 * @self: a setting
 * @text: a value as a person wrote it
 * @error: return location for an error that says what is allowed
 *
 * Returns: (transfer full): the value, or %NULL
 */
GVariant *
mr_setting_parse (MrSetting *self, const char *text, GError **error)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);
  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (self->kind == MR_SETTING_TEXT)
    return g_variant_ref_sink (g_variant_new_take_string (g_utf8_make_valid (text, -1)));

  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  GVariant *value = parse_trimmed (self, trimmed);

  if (value != NULL)
    return g_variant_ref_sink (value);
  explain_bad_value (self, trimmed, error);
  return NULL;
}
