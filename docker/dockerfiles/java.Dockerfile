ARG BASE_IMAGE=maven:3-eclipse-temurin-17

FROM ${BASE_IMAGE} AS build
ARG SDK_VERSION
COPY . /build
RUN sh /build/recipe.sh

FROM ${BASE_IMAGE}
COPY --from=build /build/adapter/out /opt/harness
