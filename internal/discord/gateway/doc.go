// Package gateway keeps one shard connected to Discord's gateway.
//
// discordgo is the connection: it upgrades the socket, identifies and keeps the
// heartbeat. Its own reconnecting is off, as it retries what can never succeed.
// A [Conn] sits between it and the network and reads every frame, for these
// reasons. Each names the test that fails without it.
//
//   - Events go straight to the [Owner], and their sequence numbers are put into
//     discordgo's heartbeats here. It would decode each event twice more, and fail
//     on components that it does not know. TestDiscordgoSeesNoEvents.
//   - A request to reconnect (op 7) ends the connection and is kept from
//     discordgo, which it deadlocks during a handshake. TestALostConnectionIsMended.
//   - So does an invalid session (op 9), at which discordgo would identify again
//     with no pause and no limit. TestALostConnectionIsMended.
//   - During its handshake, discordgo deadlocks on a heartbeat ack (op 11), and
//     sends no heartbeat however long READY takes. So acks are withheld until
//     Hello, and an empty event follows Hello at once to end that handshake.
//     TestALostConnectionIsMended, TestASlowLoginIsWaitedFor.
//   - The first heartbeat is not sent, as it would then come before READY, and
//     Discord asks for a wait. TestASlowLoginIsWaitedFor.
//   - Close codes are read here. discordgo drops them, and they tell whether to
//     resume, log in or give up. TestFatalCloseCodesEndTheRun.
//   - Each connection has a discordgo session of its own, whose identify is
//     replaced if there is something to resume. An old session stays locked for
//     a second, and ignores resume_gateway_url. TestAResumeIsAtOnce.
//   - discordgo's close frame is not sent, as its code forfeits the resume.
//     TestDiscordgoCannotEndTheSession.
//   - The handshake and each heartbeat have a time limit. discordgo has none for
//     the first, and over three minutes for the second. TestSilenceIsNoticed.
//   - The upgrade goes through an HTTP transport, which brings TLS and proxies.
//     discordgo's dialer would put them above us, where frames cannot be read.
//     TestTLSAndAProxy.
//   - discordgo's request for the gateway's address is answered here. Nothing
//     could cancel it, and a resume has its own address. TestAResumeIsAtOnce.
package gateway
