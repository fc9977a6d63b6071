ARG BASE_IMAGE=golang:1-trixie

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
# The official image forbids Go to fetch the newer toolchain that an SDK may ask for.
ENV GOTOOLCHAIN=auto GOCACHE=/build/cache/go GOMODCACHE=/build/cache/modules
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
