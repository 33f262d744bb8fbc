ARG TOOLCHAIN
FROM ${TOOLCHAIN} AS build
ARG KERNEL_FULL_VERSION
RUN mkdir /src && cp /run/secrets/sources/*.c /src && echo 'obj-m := wheel.o axle.o' >/src/Kbuild && \
    make -C /usr/src/linux-headers-*-amd64 M=/src modules && \
    install -D -t /opt/lib/modules/${KERNEL_FULL_VERSION} /src/*.ko && depmod -b /opt ${KERNEL_FULL_VERSION} && \
    mkdir /opt/firmware && echo spokes >/opt/firmware/wheel.bin

FROM scratch
COPY --from=build /opt /opt
COPY --from=build /src/wheel.ko /unsigned.ko
