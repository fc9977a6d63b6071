ARG BASE_IMAGE=node:24-trixie

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
ENV npm_config_cache=/build/cache/npm
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
