ARG BASE_IMAGE=golang:1.26.8-bookworm

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
ENV GOCACHE=/build/cache/go GOMODCACHE=/build/cache/modules
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
