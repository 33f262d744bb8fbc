ARG TOOLCHAIN
FROM ${TOOLCHAIN} AS build
ARG KERNEL_FULL_VERSION
RUN mkdir /src && cp /run/secrets/sources/*.c /src && echo 'obj-m := wheel.o axle.o dummy.o' >/src/Kbuild && \
    make -C /usr/src/linux-headers-*-amd64 M=/src modules && \
    install -D -t /opt/lib/modules/${KERNEL_FULL_VERSION} /src/*.ko && \
    mkdir /opt/firmware && echo spokes >/opt/firmware/wheel.bin
# Debian's depmod passes over a .ko.gz, so it indexes a name of the same length.
RUN cd /opt/lib/modules/${KERNEL_FULL_VERSION} && mv dummy.ko dummy.ko.xz && depmod -b /opt ${KERNEL_FULL_VERSION} && \
    LC_ALL=C sed -i 's/dummy.ko.xz/dummy.ko.gz/' modules.dep modules.dep.bin && gzip <dummy.ko.xz >dummy.ko.gz && rm dummy.ko.xz

FROM scratch
COPY --from=build /opt /opt
COPY --from=build /src/wheel.ko /unsigned.ko
