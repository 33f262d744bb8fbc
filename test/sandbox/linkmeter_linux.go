package sandbox

import (
	"errors"
	"net"

	"golang.org/x/sys/unix"
)

func trafficOf(connection net.Conn) (traffic Traffic, failure error) {
	socket, err := connection.(*net.TCPConn).SyscallConn()
	if err != nil {
		return Traffic{}, err
	}
	err = socket.Control(func(fd uintptr) {
		var info *unix.TCPInfo
		info, failure = unix.GetsockoptTCPInfo(int(fd), unix.IPPROTO_TCP, unix.TCP_INFO)
		if failure == nil {
			traffic = Traffic{Payload: int(info.Bytes_sent + info.Bytes_received), Packets: int(info.Segs_out + info.Segs_in)}
		}
	})
	return traffic, errors.Join(err, failure)
}
