ARG BASE_IMAGE=rust:1-trixie

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
