ARG BASE_IMAGE=node:20.20.2-bookworm

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
