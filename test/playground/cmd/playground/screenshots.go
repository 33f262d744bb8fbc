package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wheelwright-fleet/wheelwright/test/browser"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

var pictures = []struct {
	file, page, scheme string
	height             int
}{
	{file: "console-overview.png", page: "", scheme: "light", height: 860},
	{file: "console-fleet.png", page: "fleet?group=region&colour=app/retail/shop", scheme: "dark", height: 860},
	{file: "console-application.png", page: "app/retail/shop", scheme: "light", height: 1080},
}

const pictureWidth = 1360

func takeScreenshots(ctx context.Context, fleet *sandbox.Sandbox, address, folder string) error {
	driver, err := browser.StartDriver(ctx, fleet)
	if err != nil {
		return err
	}
	window, err := driver.NewWindow(ctx)
	if err != nil {
		return err
	}
	defer window.Close()
	for _, picture := range pictures {
		if err := cmp.Or(window.Emulate(pictureWidth, picture.height, picture.scheme), window.Open(address+picture.page), window.AwaitLive()); err != nil {
			return err
		}
		image, err := window.Screenshot()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, picture.file), image, 0o644); err != nil {
			return err
		}
		fmt.Println("Wrote", picture.file)
	}
	return nil
}
