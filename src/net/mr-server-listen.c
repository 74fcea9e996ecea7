/* Opening the port, and finding the address by which guests can reach it. */

#include "config.h"

#include "mr-server-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#define BACKLOG 1024

/* Wired and wireless networks come before tunnels, and those before a container's bridge. */
static int
rank_interface (const struct ifaddrs *interface)
{
  static const char *const bridges[] = { "docker", "virbr", "br-", "lxc", "podman", "vbox", NULL };

  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != AF_INET
      || (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
    return 0;
  for (guint i = 0; bridges[i] != NULL; i++)
    if (g_str_has_prefix (interface->ifa_name, bridges[i]))
      return 1;
  return (interface->ifa_flags & IFF_BROADCAST) != 0 ? 3 : 2;
}

static GInetAddress *
find_own_address (void)
{
  const struct ifaddrs *best = NULL;
  struct ifaddrs *all = NULL;
  GInetAddress *address;

  if (getifaddrs (&all) != 0)
    return g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next)
    if (rank_interface (each) > (best != NULL ? rank_interface (best) : 0))
      best = each;
  address = best != NULL ? g_inet_address_new_from_bytes (
                (const guint8 *) &((const struct sockaddr_in *) best->ifa_addr)->sin_addr,
                G_SOCKET_FAMILY_IPV4)
                         : g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  freeifaddrs (all);
  return address;
}

static GInetAddress *
resolve (const char *host)
{
  g_autoptr (GResolver) resolver = g_resolver_get_default ();
  g_autolist (GInetAddress) found = g_resolver_lookup_by_name (resolver, host, NULL, NULL);

  for (GList *item = found; item != NULL; item = item->next)
    if (item->next == NULL || g_inet_address_get_family (item->data) == G_SOCKET_FAMILY_IPV4)
      return g_object_ref (item->data);
  return NULL;
}

static GInetAddress *
parse_place (const char *where, guint16 *port, GError **error)
{
  g_autoptr (GSocketConnectable) place = g_network_address_parse (where, MR_DEFAULT_PORT, NULL);
  const char *host =
      place != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (place)) : "";
  GInetAddress *address = g_inet_address_new_from_string (host);

  if (address == NULL && *host != '\0' && !g_ascii_isdigit (*host))
    address = resolve (host);
  if (address != NULL)
    *port = g_network_address_get_port (G_NETWORK_ADDRESS (place));
  else
    {
      g_autofree char *quoted = mr_excerpt (where, -1);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("“%1$s” is not an address and a port. Write them like “%2$s”."), quoted,
                   "127.0.0.1:" G_STRINGIFY (MR_DEFAULT_PORT));
    }
  return address;
}

static GSocket *
open_port (GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) place = g_inet_socket_address_new (address, port);
  g_autoptr (GSocket) socket = g_socket_new (g_inet_address_get_family (address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);

  if (socket == NULL)
    return NULL;
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_bind (socket, place, TRUE, error) || !g_socket_listen (socket, error))
    return NULL;
  return g_steal_pointer (&socket);
}

static void
explain (const GError *cause, guint16 port, GError **error)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    g_set_error (
        error, cause->domain, cause->code,
        _ ("Port %u is already in use. Close the program that is using it, or choose another port."),
        port);
  else
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: %2$s is the system's own message. */
                 _ ("Port %1$u cannot be opened. Check the address, or choose another port. %2$s"),
                 port, cause->message);
}

static GInetAddress *
new_any_address (void)
{
  g_autoptr (GSocket) probe =
      g_socket_new (G_SOCKET_FAMILY_IPV6, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  return g_inet_address_new_any (
      probe != NULL && g_socket_speaks_ipv4 (probe) ? G_SOCKET_FAMILY_IPV6 : G_SOCKET_FAMILY_IPV4);
}

/* @port comes as the one that guests already know, or 0. @host is for the invitation. */
GSocket *
mr_server_listen (const char *where, guint16 *port, char **host, GError **error)
{
  guint16 wanted = 0;
  g_autoptr (GInetAddress) address =
      where != NULL ? parse_place (where, &wanted, error) : new_any_address ();
  g_autoptr (GInetAddress) shown = NULL;
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GError) cause = NULL;
  GSocket *socket = NULL;

  if (address == NULL)
    return NULL;
  if (wanted == 0)
    wanted = *port;
  if (wanted == 0 && where == NULL)
    socket = open_port (address, MR_DEFAULT_PORT, NULL);
  if (socket == NULL)
    socket = open_port (address, wanted, &cause);
  if (socket == NULL || (bound = g_socket_get_local_address (socket, &cause)) == NULL)
    {
      g_clear_object (&socket);
      explain (cause, wanted, error);
      return NULL;
    }
  shown = g_inet_address_get_is_any (address) ? find_own_address () : g_object_ref (address);
  *port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  *host = g_inet_address_to_string (shown);
  return socket;
}
