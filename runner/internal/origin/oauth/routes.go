package oauth

import (
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// The paths of the endpoints. Those of the authorization server may have a tenant's path around them.
const (
	ResourceMetadataPath = "/.well-known/oauth-protected-resource"
	ServerMetadataPath   = "/.well-known/oauth-authorization-server"
	OpenIDMetadataPath   = "/.well-known/openid-configuration"
	RegistrationPath     = "/register"
	AuthorizationPath    = "/authorize"
	TokenPath            = "/token"
)

// EndpointOf names the endpoint that a request is for. It is empty for the MCP endpoint, which has the path mcp.
func EndpointOf(request *wire.Request, mcp string) string {
	switch {
	case request.Origin == wire.AuthOrigin:
		endpoint, _ := route(request.Path)
		return endpoint
	case request.Path == mcp:
		return ""
	case request.Origin == wire.MainOrigin && (request.Path == ResourceMetadataPath || request.Path == metadataPathOf(mcp)):
		return wire.ResourceMetadata
	}
	return wire.NoEndpoint
}

func metadataPathOf(mcp string) string { return strings.TrimSuffix(ResourceMetadataPath+mcp, "/") }

// ResourceMetadataURL is where the resource on a host, with the path mcp, has its metadata.
func ResourceMetadataURL(host, mcp string) string { return "http://" + host + metadataPathOf(mcp) }

// ResourceOf is the resource that a request for metadata asks about: the MCP endpoint, or at the root its whole origin.
// It has the host that the client used, since clients compare it with their URL.
func ResourceOf(request *wire.Request) string {
	return "http://" + request.Host + strings.TrimPrefix(request.Path, ResourceMetadataPath)
}

// route reads a path on the authorization server's origin. tenant is the issuer's own path, such as /staff.
func route(path string) (endpoint, tenant string) {
	for _, prefix := range []string{ServerMetadataPath, OpenIDMetadataPath} {
		if tenant, found := strings.CutPrefix(path, prefix); found && (tenant == "" || tenant[0] == '/') {
			return wire.ServerMetadata, strings.TrimSuffix(tenant, "/")
		}
	}
	for suffix, endpoint := range map[string]string{
		OpenIDMetadataPath: wire.ServerMetadata, RegistrationPath: wire.Registration, AuthorizationPath: wire.Authorization, TokenPath: wire.Token,
	} {
		if tenant, found := strings.CutSuffix(path, suffix); found {
			return endpoint, tenant
		}
	}
	return wire.NoEndpoint, ""
}
