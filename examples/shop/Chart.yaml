apiVersion: v2
name: shop
description: A shop's front page, for Wheelwright's demo and tutorial
version: 1.0.0
